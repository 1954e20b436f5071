import subprocess
import sys


def test_the_core_needs_only_the_standard_library():
    code = (
        "import sys; before = set(sys.modules); import ohhell.formats.replay;"
        "print({m.split('.')[0] for m in set(sys.modules) - before} - sys.stdlib_module_names)"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "{'ohhell'}"


def test_the_family_rules_are_loaded_without_a_parser_or_a_schema():
    code = (
        "import sys, ohhell; ohhell.Rules.load('family').to_dict();"
        "print({'tomllib', 'ohhell.formats.shapes'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
