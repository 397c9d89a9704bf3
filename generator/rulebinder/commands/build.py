"""`rulebinder build`"""

import time
from pathlib import Path

import click

from rulebinder.commands.options import config_option


@click.command("build")
@config_option
@click.option(
    "-d",
    "--site-dir",
    type=click.Path(file_okay=False, path_type=Path),
    help="Where to write the site, in place of site/.",
)
def command(config_file: Path, site_dir: Path | None) -> None:
    """Write the site to site/."""
    started = time.perf_counter()
    from rulebinder.host.runner import build_site
    from rulebinder.packs.source import shown_path

    folder = build_site(config_file, site_dir)
    click.echo(f"Built {shown_path(folder)}/ in {time.perf_counter() - started:.1f} s.")
