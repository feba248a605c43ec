"""One line for each filmed game, so that a bad one can be filmed again by its seed."""


def print_verdict(seed: int, seats: int, as_played: bool, false_fouls: int) -> None:
    record = "as played" if as_played else "NOT as played"
    fouls = f", false fouls: {false_fouls}" if false_fouls else ""
    print(f"  seed {seed}, {seats} seats: recorded {record}{fouls}", flush=True)
