"""A plain host of files on loopback, with no header of its own, which has them under a path."""

import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

PATH = "/games/hell/"


class StaticHost:
    """`altered` has other contents for the files whose paths end so, or None to lose them."""

    def __init__(self, folder):
        self.folder, self.port, self.asked, self.altered = folder, 0, [], {}

    def start(self):
        host = self

        class Handler(SimpleHTTPRequestHandler):
            def do_GET(self):
                host.asked.append(self.path)
                other = [each for end, each in host.altered.items() if self.path.endswith(end)]
                if self.path == "/favicon.ico":  # Chromium asks of itself, and logs a 404.
                    self.send_response(204)
                    self.end_headers()
                elif other == [None] or not self.path.startswith(PATH):
                    self.send_error(404)
                elif other:
                    self.send_response(200)
                    self.end_headers()
                    self.wfile.write(other[0])
                else:
                    self.path, self.directory = self.path[len(PATH) - 1 :], str(host.folder)
                    super().do_GET()

            def log_message(self, *_):
                pass

        class Server(ThreadingHTTPServer):
            request_queue_size = 200

            def handle_error(self, *_):
                """A browser hangs up when it likes."""

        self._server = Server(("127.0.0.1", self.port), Handler)
        self.port = self._server.server_port
        self.url = f"http://127.0.0.1:{self.port}{PATH}"
        threading.Thread(target=self._server.serve_forever, args=[0.05], daemon=True).start()
        return self

    def stop(self):
        self._server.shutdown()
        self._server.server_close()

    __enter__ = start

    def __exit__(self, *_):
        self.stop()
