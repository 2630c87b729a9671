import json

import pytest

from abap_eval import Plugins, load_task
from abap_mutation._cli import main

FEE = """CLASS {{P}}fee DEFINITION PUBLIC.
  PUBLIC SECTION.
    CLASS-METHODS of IMPORTING kg TYPE i RETURNING VALUE(result) TYPE i.
ENDCLASS.

CLASS {{P}}fee IMPLEMENTATION.
  METHOD of.
    " <script>alert(1)</script> 😀
    result = kg * 3.
    IF kg > 10.
      result = result + 5.
    ENDIF.
  ENDMETHOD.
ENDCLASS.
"""


def abap_test_class(checks, name="{{P}}fee_test", kind="PUBLIC"):
    return f"""CLASS {name} DEFINITION {kind} FOR TESTING RISK LEVEL HARMLESS DURATION SHORT.
  PRIVATE SECTION.
    METHODS works FOR TESTING.
ENDCLASS.

CLASS {name} IMPLEMENTATION.
  METHOD works.
{checks}
  ENDMETHOD.
ENDCLASS.
"""


def fee_checks(*pairs):
    return "\n".join(
        f"cl_abap_unit_assert=>assert_equals( act = {{{{P}}}}fee=>of( {a} ) exp = {b} )." for a, b in pairs
    )


@pytest.fixture(scope="session")
def plugins():
    return Plugins()


@pytest.fixture
def fee_task(tmp_path):
    """Writes a small task. Its hidden tests hold the fee to these pairs of weight and price, or are these lines."""

    def write(hidden=((10, 30), (11, 38)), *, own=None, settings="", source=FEE, files=None, name="FEE"):
        folder = tmp_path / name
        texts = {
            "task.yaml": f"id: {name}\ncategory: A\nexpected_outcome: implement\n"
            f'contract: [{{type: CLAS, name: "{{{{P}}}}FEE"}}]\n{settings}',
            "spec.md": "# Fee\n",
            "reference/fee.clas.abap": source,
            "hidden/fee_test.clas.abap": abap_test_class(hidden if isinstance(hidden, str) else fee_checks(*hidden)),
            **({"reference/fee.clas.testclasses.abap": abap_test_class(fee_checks(*own), "ltc", "")} if own else {}),
            **(files or {}),
        }
        for path, text in texts.items():
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / path).write_bytes(text.encode())
        return load_task(folder)

    write.source = FEE
    return write


@pytest.fixture
def mutation(shell):
    """Runs `mutation check`. With --json, the lines are in `reports`."""

    def run(*arguments):
        done = shell("check", "--workers", 1, *arguments, main=main)
        done.reports = [json.loads(text) for text in done.stdout.splitlines()] if "--json" in arguments else []
        return done

    return run
