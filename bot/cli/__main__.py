"""The process's entry point."""

import gc

lazy from bot.cli.main import main

# Importing and counting make a great many objects and hardly any cycles. Looking for them every
# 700 objects, as Python does by default, slows every command and every count of a team.
OBJECTS_BETWEEN_COLLECTIONS = 50_000


def run() -> None:
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)

    try:
        main()
    finally:
        gc.freeze()


if __name__ == "__main__":
    run()
