"""A runner of your own, from the public API: a run driven step by step, an observer, and the stored evidence."""

from pathlib import Path
from tempfile import TemporaryDirectory

from abap_eval import Event, Plugins, Runner, ToolUse, find_tasks


def show(event: Event) -> None:
    if isinstance(event, ToolUse):
        print(f"  {event.call.name}: {'ok' if event.result['success'] else event.result['error']}")


def main() -> None:
    plugins = Plugins()
    [task] = find_tasks(["T01"], plugins.suites)
    with TemporaryDirectory() as out:
        runner = Runner(plugins, out=Path(out), observer=show)
        # Anything with a method `solve(assignment)` can stand here.
        agent = runner.agent("oracle")
        with runner.start(task, "oracle") as run:
            assignment = run.set_up()
            result = run.finish(agent.solve(assignment))
        if result.score is None:
            raise SystemExit(f"{task.id} has no score: {result.error}")
        delivered = run.folder.read_evidence().work.delivered
    print(f"  delivered: {', '.join(map(str, delivered))}")
    print(f"{task.id}: the oracle scores {result.score:g}")


if __name__ == "__main__":
    main()
