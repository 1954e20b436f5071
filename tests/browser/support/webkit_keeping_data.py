"""A bare WebKitGTK browser for WebDriver. MiniBrowser, once it is driven, keeps nothing on disk."""

import sys
from ctypes import CDLL, CFUNCTYPE, c_void_p

library = CDLL("libwebkit2gtk-4.1.so.0")
Handler = CFUNCTYPE(c_void_p, c_void_p, c_void_p)


def call(name, *arguments):
    function = getattr(library, name)
    function.restype = c_void_p
    return c_void_p(function(*arguments))


def connect(source, signal, handler):
    call("g_signal_connect_data", source, signal, handler, None, None, 0)


@Handler
def open_window(*_):
    traits = b"web-context", context, b"is-controlled-by-automation", 1, None
    view = call("g_object_new", call("webkit_web_view_get_type"), *traits)
    window = call("gtk_window_new", 0)
    call("gtk_container_add", window, view)
    call("gtk_widget_show_all", window)
    call("webkit_web_view_load_uri", view, b"about:blank")
    return view.value


@Handler
def begin_session(_, session):
    about = call("webkit_application_info_new")
    call("webkit_application_info_set_name", about, b"Keeping data")
    call("webkit_automation_session_set_application_info", c_void_p(session), about)
    connect(c_void_p(session), b"create-web-view", open_window)


if __name__ == "__main__":
    call("gtk_init", None, None)
    folder = sys.argv[1].encode()
    places = b"base-data-directory", folder, b"base-cache-directory", folder, None
    data = call("webkit_website_data_manager_new", *places)
    context = call("webkit_web_context_new_with_website_data_manager", data)
    call("webkit_web_context_set_automation_allowed", context, 1)
    connect(context, b"automation-started", begin_session)
    call("gtk_main")
