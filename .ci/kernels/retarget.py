"""From the LLVM that Numba wrote for this machine to an object file for WebAssembly."""

import re

from entry_points import EntryPoint
from llvmlite import binding
from simd import DOT

from ohhell.engine.kernels.prebuilt import RESULT_WORDS

TRIPLE = "wasm32-unknown-emscripten"
FEATURES = "+simd128,+bulk-memory,+bulk-memory-opt,+nontrapping-fptoint,+sign-ext,+mutable-globals"


def object_file(entry_points: dict[str, EntryPoint]) -> bytes:
    binding.initialize_all_targets()
    binding.initialize_all_asmprinters()
    target = binding.Target.from_triple(TRIPLE)
    machine = target.create_target_machine(cpu="mvp", features=FEATURES, opt=3, reloc="pic")
    whole = _parsed("", machine)
    for number, (name, entry) in enumerate(entry_points.items()):
        module = _parsed(entry.llvm, machine)
        caller = _caller(f"export.{number}", name, module.get_function(entry.symbol))
        module = _parsed(str(module) + caller, machine)
        for value in (*module.functions, *module.global_variables):
            # Two modules' own constants may share a name, so those must stay their own.
            if value.linkage.name in ("external", "common", "weak_any") and _is_inner(value):
                value.linkage = "linkonce_odr"
        whole.link_in(module)
    for value in (*whole.functions, *whole.global_variables):
        if _is_inner(value):
            value.linkage = "internal"
    tuning = binding.create_pipeline_tuning_options(speed_level=3)
    tuning.slp_vectorization = True
    passes = binding.create_pass_builder(machine, tuning)
    passes.getModulePassManager().run(whole, passes)
    return machine.emit_object(whole)


def _is_inner(value) -> bool:
    return not (value.is_declaration or value.name.startswith("export."))


def _parsed(llvm: str, machine):
    llvm = re.sub(r"(?m)^(target |source_filename|@llvm\.(compiler\.)?used).*", "", llvm)
    llvm = re.sub(rf"(call .*)@{DOT}\(", r"\1@llvm.wasm.dot(", llvm)
    layout = f'target datalayout = "{machine.target_data}"\ntarget triple = "{TRIPLE}"\n'
    return binding.parse_assembly(layout + llvm)


def _caller(symbol: str, name: str, kernel) -> str:
    """Takes each of the kernel's many arguments from a word of memory."""
    kinds = [str(each.type) for each in kernel.arguments][2:]
    loads = "".join(
        f"%at{n} = getelementptr i64, ptr %words, i32 {RESULT_WORDS + n}\n"
        f"%word{n} = load {kind}, ptr %at{n}\n"
        for n, kind in enumerate(kinds)
    )
    arguments = ", ".join(f"{kind} %word{n}" for n, kind in enumerate(kinds))
    return f"""
        define i32 @{symbol}(ptr %words) "wasm-export-name"="{name}" {{
            {loads}
            %error = getelementptr i64, ptr %words, i32 {RESULT_WORDS - 1}
            %status = call i32 @"{kernel.name}"(ptr %words, ptr %error, {arguments})
            ret i32 %status
        }}
    """
