from minehunter_qt.core.tell_once import TellOnce
from minehunter_qt.engine.messages import Message

PROBLEM = Message("Test", "{file} is full.")
A, B = PROBLEM.format(file="a"), PROBLEM.format(file="b")


def test_a_problem_is_known_by_its_words():
    tell = TellOnce((told := []).append)
    for problem in (A, B, PROBLEM.format(file="a")):
        tell(problem)
    assert told == [A, B]


def test_a_topic_is_told_once_in_any_words_until_it_is_forgotten():
    tell = TellOnce((told := []).append)
    tell(A, "disk")
    tell(B, "disk")
    assert (told, tell.is_news("share")) == ([A], True)
    tell.forget("disk")
    tell(B, "disk")
    assert (told, tell.is_news("share")) == ([A, B], False)
    tell.forget_all()
    assert tell.is_news("share")
