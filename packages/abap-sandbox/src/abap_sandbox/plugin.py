"""The sandbox as a system of abap-eval. No other module of this package imports the harness."""

from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

import abap_sandbox
import abap_system
import abaplint_bridge
from abap_eval import hookimpl

if TYPE_CHECKING:
    from abap_eval import Options, Plugins, Provider, SystemOpener

__all__: list[str] = []

_PROBE = """CLASS zcl_probe DEFINITION PUBLIC FOR TESTING RISK LEVEL HARMLESS DURATION SHORT.
  PRIVATE SECTION.
    METHODS adds FOR TESTING.
ENDCLASS.

CLASS zcl_probe IMPLEMENTATION.
  METHOD adds.
    cl_abap_unit_assert=>assert_equals( act = 1 + 1 exp = 2 ).
  ENDMETHOD.
ENDCLASS.
"""


@hookimpl
def register_systems() -> "list[Provider[SystemOpener]]":
    from abap_eval import Provider

    summary = "Runs ABAP on this machine, with no SAP"
    return [Provider("sandbox", summary, _opener, diagnose=_diagnose, default=True, versions=_versions)]


@cache
def _versions() -> dict[str, str]:
    pinned = abaplint_bridge.pinned_versions(Path(__file__).with_name("engine"))
    return {name.removeprefix("@abaplint/"): version for name, version in pinned.items() if name != "@abaplint/core"}


def _opener(options: "Options", plugins: "Plugins") -> "SystemOpener":
    from abap_sandbox._pool import start_worker

    # The worker loads beside abaplint's. And a missing Node is said once, not again for each task of a suite.
    start_worker()
    return abap_sandbox.Sandbox


def _diagnose(options: "Options") -> str:
    judgement = abap_sandbox.judge(
        [abap_system.AbapObject(object_type="CLAS", name="ZCL_PROBE", sources={"main": _PROBE})]
    )
    if judgement.verdict != "pass":
        said = "; ".join(message.message for message in judgement.messages)
        raise abap_system.SystemUnavailableError(f"A test class that must pass gives {judgement.verdict}: {said}")
    return "activates a class and runs its test"
