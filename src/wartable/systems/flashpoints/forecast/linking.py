# mypy: disallow-subclassing-any=False
"""Has Numba compile many functions as one program.

Left to itself, Numba optimises each function and makes machine code of it, together with all that it calls,
so a function that lies ten calls deep is compiled ten times. Here all go into one library, which is
optimised once.
"""

from collections.abc import Callable
from typing import Any

from numba.core.codegen import JITCodeLibrary
from numba.core.compiler import Compiler
from numba.core.registry import cpu_target


class _Program(JITCodeLibrary):
    def __init__(self, entry: str, attributes: Callable[[str], list[str]]) -> None:
        super().__init__(cpu_target.target_context.codegen(), entry)
        self._entry, self._attributes = entry, attributes
        self.enable_object_caching()

    def add_ir_module(self, module: Any) -> None:
        name = module.name.partition("$")[0]
        for function in module.functions:
            if not function.is_declaration:
                for attribute in self._attributes(name):
                    function.attributes.add(attribute)
        super().add_ir_module(module)

    def add_linking_library(self, library: Any) -> None:
        if library is not self:
            super().add_linking_library(library)

    def _optimize_functions(self, module: Any) -> None:
        module.data_layout = str(self.codegen.target_data)

    def _optimize_final_module(self) -> None:
        for function in self._final_module.functions:
            if not function.is_declaration and self._entry not in function.name:
                function.linkage = "internal"
        super()._optimize_final_module()


def compilers(entry: str, attributes: Callable[[str], list[str]]) -> tuple[type[Compiler], type[Compiler]]:
    """The `pipeline_class` for the function of this name, and that for all the functions that it calls.

    `attributes` gives the LLVM function attributes for each of those, by name.
    """
    program = _Program(entry, attributes)

    class ForEntry(Compiler):
        def compile_extra(self, function: Any) -> Any:
            self.state.library = program
            return super().compile_extra(function)

    class ForCallee(ForEntry):
        def compile_extra(self, function: Any) -> Any:
            self.state.flags.no_compile = True
            result = super().compile_extra(function)
            key = object().__sizeof__  # Numba files a function under a builtin of its own, here never called
            self.state.targetctx.insert_user_function(key, result.fndesc, [program])
            return result._replace(entry_point=key)

    return ForEntry, ForCallee
