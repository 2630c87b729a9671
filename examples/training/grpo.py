"""One step of GRPO in the environment, with a model whose chat template has tool calls."""

import argparse

from datasets import Dataset
from trl import GRPOConfig, GRPOTrainer

from abap_eval_reports.training import Environment, TrlAdapter


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tasks", nargs="+", help="folders of tasks with `split: train`")
    parser.add_argument("--model", default="runs/tuned")
    parser.add_argument("--tokens", type=int, default=128, help="of one rollout, with its tool results")
    parser.add_argument("--out", default="runs/grpo", help="gets a run's folder for each rollout")
    arguments = parser.parse_args()

    config = GRPOConfig(
        output_dir=arguments.out,
        max_steps=1,
        num_generations=2,
        per_device_train_batch_size=1,
        gradient_accumulation_steps=2,
        max_completion_length=arguments.tokens,
        max_tool_calling_iterations=12,
        use_cpu=True,
        bf16=False,
        gradient_checkpointing=False,
        logging_steps=1,
        save_strategy="no",
        report_to="none",
    )
    environment = Environment(reward="scaled", out=arguments.out)
    # Three tools keep the prompt short, for the CPU's sake. A real training leaves `tools` out.
    with TrlAdapter(arguments.tasks, environment, tools=["create_object", "write_source", "activate"]) as adapter:
        GRPOTrainer(
            arguments.model,
            args=config,
            train_dataset=Dataset.from_list(adapter.rows),
            environment_factory=adapter.environment_factory,
            reward_funcs=adapter.reward,
        ).train()


if __name__ == "__main__":
    main()
