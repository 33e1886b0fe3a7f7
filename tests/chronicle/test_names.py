import pytest

from wartable.chronicle.names import called


@pytest.mark.parametrize(
    ("name", "told"),
    [
        ("Velites", "the Velites"),
        ("Roman Horse", "the Roman Horse"),
        ("Knights of the Lake", "the Knights of the Lake"),
        ("The Black Company", "the Black Company"),
        ("Hannibal's Centre", "Hannibal's Centre"),
        ("A Company", "A Company"),
        ("Marcus", "Marcus"),
        ("Lord Graves", "Lord Graves"),
        ("Pikes 2", "Pikes 2"),
    ],
)
def test_a_body_of_troops_takes_the_and_a_person_does_not(name, told):
    assert called(name) == told
