import pytest

from tools.context import Context
from tools.library.passages import Volume
from tools.library.sources.fetch import read_pinned
from tools.library.sources.pinned import pinned_files
from tools.services import Services
from tools.settings import Settings

OPINIONS = ("iqbal", "twombly", "hertz", "erie", "mas-v-perry", "st-paul")


@pytest.fixture(scope="session")
def law(data):
    """The text in force of every rule, statute and article, and a few opinions."""
    volumes = [
        read_pinned(file, data / "library" / file.path)
        for file in pinned_files()
        if file.folder in ("rules", "usc-28", "constitution")
        or any(name in file.path for name in OPINIONS)
    ]
    return [
        Volume(each.entry, [p for p in each.passages if p.kind != "note"], each.opinion)
        for each in volumes
    ]


@pytest.fixture(scope="session")
def fetched(law, tmp_path_factory, services):
    """A context whose library holds that law. Add nothing to it."""
    context = new_context(tmp_path_factory.mktemp("fetched"), services)
    context.services.library.writer.put(law, context.progress, "the law")
    return context


@pytest.fixture
def own(tmp_path, services):
    """A context with an empty library that the test may change."""
    return new_context(tmp_path / "home", services)


def new_context(home, shared, **settings):
    """Borrows the encoder and the guide's vectors, which take seconds to make."""
    services = Services(Settings(home=home, **settings))
    services.encoder, services.guide = shared.encoder, shared.guide
    assert shared.library.guide_index.cards
    services.library.folder.mkdir(parents=True, exist_ok=True)
    for vectors in shared.library.folder.glob("*.npz"):
        (services.library.folder / vectors.name).write_bytes(vectors.read_bytes())
    return Context(services)
