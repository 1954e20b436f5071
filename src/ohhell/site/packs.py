"""The Python that goes into the pocket, in packs that are fetched and opened as they are needed."""

import gzip
import io
import re
import tarfile
import tempfile
import zipfile
from collections.abc import Callable
from importlib.metadata import distribution
from pathlib import Path

import ohhell
from ohhell.reports.lettering import BOLD, REGULAR
from ohhell.site.tools import Tools
from ohhell.storage.database import FILE_NAME, Database
from ohhell.text.languages import codes

Files = dict[str, bytes]

FOR_A_FIRST_GAME = "stdlib", "game", "storage"
_NEVER = re.compile(r"(^|/)(__pycache__|tests?|testing)/|\.(pyi|pyx|pxd|c|h|pyd|typed)$|^\.\.")
_NOT_IN_A_BROWSER = (
    r"ohhell/(adapters|arena|cli|engine/learning|pocket/workers|site|training|web)/|.*\.pot?$"
)
_UNUSED_STDLIB = (
    r"(_pyrepl|xmlrpc|wsgiref|dbm|pydoc\w*|pdb|bdb|doctest|pickletools|mailbox|imaplib"
    r"|ftplib|poplib|smtplib|optparse|_pydatetime|_pydecimal|_pyio|trace|[cC]?[pP]rofile|pstats"
    r"|multiprocessing|socketserver|plistlib|modulefinder|pyclbr|tracemalloc|wave"
    r"|http/(server|cookiejar|cookies)|logging/(config|handlers)|asyncio/(windows_\w+|tools))\b"
)
_UNUSED_NUMPY = (
    r"numpy/(f2py|fft|ma|polynomial|random|distutils|_pyinstaller|_core/(include|lib))/"
    r"|numpy/(_core/_\w+_tests|linalg/lapack_lite)\."
)
_ONLY_DOCSTRINGS = {"numpy/_core/_add_newdocs.py": b"", "numpy/_core/_add_newdocs_scalars.py": b""}
_UNUSED_FONTTOOLS = (
    r"fontTools/(diff|merge|(afm|mti|t1|tfm|ufo|volt)Lib|qu2cu|cu2qu|ttx|fontBuilder"
    r"|varLib/(interpolat|avar/|mutator|plot)|feaLib/(builder|parser|lexer|variableScalar)"
    r"|ttLib/(woff2|scaleUpem|removeOverlaps)|misc/(filesystem|psLib|psOperators|symfont))"
)
_UNUSED_OLEFILE = r"olefile/(olefile2\.py|doc/)"
_UNUSED_SQLALCHEMY = r"sqlalchemy/(orm|ext/(?!__init__|compiler))"
_UNUSED_ALEMBIC = r"alembic/templates/"
_FOR_MIGRATIONS = r"sqlalchemy/dialects/(mssql|mysql|oracle|postgresql)/"


def contents(tools: Tools) -> dict[str, Files]:
    """By pack. The pages and the workers ask for them by these names."""
    package = Path(ohhell.__file__).parent
    own = _without(_NOT_IN_A_BROWSER, _under(package, "ohhell"))
    sqlalchemy = _without(_UNUSED_SQLALCHEMY, _installed("sqlalchemy"))
    engine, prints = _take(r"ohhell/engine/", own), _take(r"ohhell/reports/", own)
    fonts = {f"matplotlib/mpl-data/fonts/ttf/{f.name}": f.read_bytes() for f in (REGULAR, BOLD)}
    fonts["matplotlib/LICENSE_DEJAVU"] = REGULAR.with_name("LICENSE_DEJAVU").read_bytes()
    stdlib = _without(_UNUSED_STDLIB, _zipped(tools.pyodide / "python_stdlib.zip"))
    prints |= _take("unittest/", stdlib)  # fpdf2 imports it.
    babel = _installed("babel")
    return {
        "stdlib": stdlib,
        "engine": engine
        | _without(_UNUSED_NUMPY, _zipped(tools.wheel("numpy")))
        | _ONLY_DOCSTRINGS,
        "sheets": _take(r"ohhell/sheets/", own)
        | _installed("chardet", "openpyxl", "et_xmlfile", "xlsxwriter", "defusedxml")
        | _without(_UNUSED_OLEFILE, _installed("xlrd", "olefile"))
        | _installed("openskill", "tzdata"),
        "prints": prints | fonts | _without(_UNUSED_FONTTOOLS, _installed("fpdf2", "fonttools")),
        "migrations": _take(_FOR_MIGRATIONS, sqlalchemy)
        | _without(_UNUSED_ALEMBIC, _installed("alembic", "mako", "markupsafe")),
        **{f"words/{code}": _language(code, own, babel) for code in codes()[1:]},
        "game": own | _zipped(tools.wheel("msgspec")) | _installed("typing_extensions"),
        "storage": sqlalchemy | {"ohhell/pocket/empty.sqlite3": _empty_database()},
    }


def _language(code: str, own: Files, babel: Files) -> Files:
    """Its catalogue, and Babel with what it knows of that language alone."""
    others = rf"babel/(messages/|support|units|locale-data/(?!(root|{code})\.dat|LICENSE))"
    return _take(rf"ohhell/text/catalogues/{code}\.mo", own) | _without(others, babel)


def packed(tools: Tools) -> Files:
    """By pack, a gzipped tar. The standard library is a zip, as Pyodide takes it."""
    packs = contents(tools)
    sources = {
        path: source
        for files in packs.values()
        for path, source in files.items()
        if path.endswith(".py") and not path.startswith("ohhell/storage/migrations/")
    }
    compiled = tools.bytecode(sources)
    for files in packs.values():
        for path in files.keys() & compiled.keys():
            del files[path]
            files[f"{path}c"] = compiled[path]
    archives: dict[str, Callable[[Files], bytes]] = {"stdlib": _zip}
    return {
        name: gzip.compress(archives.get(name, _tar)(dict(sorted(files.items()))), 9, mtime=0)
        for name, files in packs.items()
    }


def _under(folder: Path, name: str) -> Files:
    paths = {f"{name}/{each.relative_to(folder).as_posix()}": each for each in folder.rglob("*")}
    return {
        path: file.read_bytes()
        for path, file in paths.items()
        if file.is_file() and not _NEVER.search(path)
    }


def _installed(*names: str) -> Files:
    """Each has plain Python to fall back on, in place of what was compiled for this machine."""
    return {
        _placed(path): file.read_binary()
        for name in names
        for file in distribution(name).files or ()
        if _is_wanted(path := file.as_posix()) and not path.endswith((".so", ".pyc"))
    }


def _zipped(path: Path) -> Files:
    with zipfile.ZipFile(path) as archive:
        return {
            _placed(each): archive.read(each) for each in filter(_is_wanted, archive.namelist())
        }


def _is_wanted(path: str) -> bool:
    if ".dist-info/" in path:
        return "licen" in path.lower() and not path.endswith("/")
    return not (_NEVER.search(path) or path.endswith("/"))


def _placed(path: str) -> str:
    """Pyodide would take a folder of licences for a package's whole description."""
    return path.replace(".dist-info/", ".licences/")


def _take(pattern: str, files: Files) -> Files:
    return {path: files.pop(path) for path in list(files) if re.match(pattern, path)}


def _without(pattern: str, files: Files) -> Files:
    return {path: content for path, content in files.items() if not re.match(pattern, path)}


def _empty_database() -> bytes:
    """With it, a first game needs no migration."""
    with tempfile.TemporaryDirectory() as folder:
        Database(f"sqlite:///{folder}/{FILE_NAME}", in_one_file=True).close()
        return Path(folder, FILE_NAME).read_bytes()


def _zip(files: Files) -> bytes:
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        for path, content in files.items():
            archive.writestr(zipfile.ZipInfo(path), content)
    return file.getvalue()


def _tar(files: Files) -> bytes:
    with tarfile.open(fileobj=(file := io.BytesIO()), mode="w", format=tarfile.USTAR_FORMAT) as tar:
        for path, content in files.items():
            member = tarfile.TarInfo(path)
            member.size = len(content)
            tar.addfile(member, io.BytesIO(content))
    return file.getvalue()
