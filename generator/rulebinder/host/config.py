"""The site's mkdocs.yml, for commands that need no theme."""

from pathlib import Path

from mkdocs.exceptions import MkDocsException
from mkdocs.utils.yaml import yaml_load

from rulebinder.model.problem import UserError


def content_folder(config_file: Path) -> Path:
    try:
        with config_file.open("rb") as file:
            config = yaml_load(file)
    except MkDocsException as error:
        raise UserError(f"{config_file}: {error.format_message()}") from None
    folder = config_file.parent / str(config.get("docs_dir", "docs") if isinstance(config, dict) else "docs")
    if not folder.is_dir():
        raise UserError(
            f"{config_file}: the folder '{folder}' does not exist. Set docs_dir to the folder that holds the packs."
        )
    return folder
