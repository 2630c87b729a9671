"""Where the product cannot tell, it says so and gives no score."""

from abap_eval import CheckEntry, CraftCheck, Plugins, Runner, hookimpl
from abap_system import AbapObject

BEYOND_THE_ENGINE = (
    "METHOD remainder_by_97.",
    "METHOD remainder_by_97.\nCALL SCREEN 100.",
)


def outcome(result):
    return result.status, result.score, result.solved, set(result.gates.values())


def test_code_that_the_engine_cannot_run_is_unsupported(runner, t01, reference):
    result = runner.run(t01, reference.edit(*BEYOND_THE_ENGINE))
    assert outcome(result) == ("unsupported", None, False, {None})


def test_an_agent_that_works_around_the_engine_is_scored_and_not_blamed(runner, t01, reference, script):
    source = reference.edit(*BEYOND_THE_ENGINE).objects[0].sources["main"]
    target = {"object_type": "CLAS", "name": "{{P}}IBAN_VALIDATOR"}
    good = ("write_source", {**target, "source": reference.objects[0].sources["main"]})
    agent = script(reference.with_tests(None), *[("write_source", {**target, "source": source})] * 3, good)
    assert runner.run(t01, agent).score == 85


ENDS_THE_TEST_RUN = ("METHOD setup.", "METHOD setup.\nLEAVE PROGRAM.", "testclasses")


def test_a_test_beyond_the_engine_leaves_no_score_unless_a_gate_fails(runner, t01, reference):
    draft = reference.edit(*ENDS_THE_TEST_RUN)
    too_new = t01.model_copy(update={"release_target": "v702"})
    assert [runner.run(task, draft).score for task in (t01, too_new)] == [None, 0]


def test_a_throwaway_beyond_the_engine_does_not_undo_a_low_score(runner, t01, reference):
    flawed = reference.edit("length = 31", "length = 30").with_tests(None)
    with_throwaway = flawed.plus("try", "REPORT {{P}}try.\nCALL SCREEN 100.", "PROG")
    assert runner.run(t01, with_throwaway).score == runner.run(t01, flawed).score < 85


def test_code_that_is_nested_too_deeply_is_unsupported(runner, t01, reference):
    deep = "METHOD remainder_by_97.\n" + "IF result = 0.\n" * 400 + "ENDIF.\n" * 400
    assert runner.run(t01, reference.edit("METHOD remainder_by_97.", deep)).status == "unsupported"


def test_a_seed_that_does_not_activate_is_a_failed_setup(runner, t01):
    broken = t01.seed[0].with_source("main", t01.seed[0].sources["main"].replace("TYPE abap_bool", "TYPE ty_nothing"))
    result = runner.run(t01.model_copy(update={"seed": (broken,)}), "oracle")
    assert outcome(result) == ("setup_failed", None, False, {None})
    assert "iban_check.intf.abap:" in result.error


def test_hidden_tests_that_do_not_compile_on_the_reference_are_not_the_agents_fault(runner, t01):
    hidden = t01.hidden_tests[0]
    broken = hidden.with_source("main", hidden.sources["main"].replace("cut->check", "cut->verify"))
    assert runner.run(t01.model_copy(update={"hidden_tests": (broken,)}), "oracle").status == "setup_failed"


def test_a_type_without_a_handler_is_unsupported(runner, t01):
    behaviour = AbapObject(object_type="BDEF", name="{{P}}X", sources={"main": "managed;"})
    result = runner.run(t01.model_copy(update={"reference": (*t01.reference, behaviour)}), "null")
    assert (result.status, "BDEF" in result.error) == ("unsupported", True)


def test_an_agent_that_crashes_is_an_infrastructure_error_with_a_whole_folder(runner, t01):
    class Crashing:
        def solve(self, assignment):
            raise KeyError("oops")

    result = runner.run(t01, Crashing())
    assert outcome(result) == ("infra_error", None, False, {None})
    assert {"result.json", "trajectory.jsonl", "traceback.txt"} <= {path.name for path in result.run_dir.iterdir()}


def test_a_strangers_craft_check_scores_like_ours_and_is_named_when_it_raises(t01, reference, tmp_path):
    finished = []

    class Plugin:
        @hookimpl
        def register_craft_checks(self):
            def no_do(code):
                return [code.finding(loop, "DO") for file in code.files for loop in file.root.statements("Do")]

            return [CraftCheck("no_do", "", no_do), CraftCheck("crashes", "", lambda code: 1 / 0)]

        @hookimpl
        def run_finished(self, result):
            finished.append(result)

    runner = Runner(Plugins([Plugin()]), out=tmp_path)
    tasks = [t01.model_copy(update={"craft_checks": (CheckEntry(custom=name),)}) for name in ("no_do", "crashes")]
    results = [runner.run(task, reference.with_tests(None), prefix="Z0TESTS_") for task in tasks]
    assert [result.score for result in results] == [65, None]
    assert "The craft check crashes" in results[1].error
    assert finished == results
