"""Files of installed packages that are read as data, without importing the package."""

from importlib.util import find_spec
from pathlib import Path

from verses.errors import ByHeartError


def package_file(package: str, *parts: str) -> Path:
    spec = find_spec(package)
    path = Path(spec.origin).parent.joinpath(*parts) if spec and spec.origin else None
    if path is None or not path.is_file():
        raise ByHeartError(f"The package {package} is not installed. Install By Heart again.")
    return path
