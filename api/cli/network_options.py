"""The options of every command that serves the page or phones."""

import click

USUAL_PORT = 8733

port_option = click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=USUAL_PORT,
    show_default=True,
    help="0 takes any free port.",
)
lan_option = click.option("--lan", is_flag=True, help="Let phones on this network join.")
