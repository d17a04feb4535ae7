"""What is said to the learner about a recitation, in every front end."""

from games.engine import Reason
from progress.plan.references import is_learning
from progress.players import Player
from progress.schedule.attempts import VEIL, Task
from progress.schedule.mastery import Mastery
from progress.schedule.references import reference_memory
from progress.schedule.scheduling import Effect
from trainer.core.phrasing import count, listed, when
from trainer.core.recall.recitation import Awaiting, Recitation
from trainer.core.translations.bibles import open_translation
from verses import grading
from verses.bible import BUILT_IN
from verses.grading import Result, Verdict
from verses.prompts import Way

NO_PASTING = "No pasting here: this one is by heart."
NO_TAKING_BACK = "Nothing can be taken back. Go on with the next word."
_MOST_NAMED = 3  # words


def purpose(recitation: Recitation) -> str:
    """Why the words are asked for in full, where it is a proof."""
    if (proof := recitation.proof) is None or not recitation.question.way.proves:
        return ""
    verb = "Say" if recitation.question.way.spoken else "Type"
    it = "it" if len(recitation.question.verses) == 1 else "them"
    if proof.starts and (proof.listed or recitation.adds):
        return f"{verb} {it} in full to make {it} yours."
    if level := proof.raises_to:
        return f"{verb} {it} in full to {'know' if level is Mastery.BY_HEART else 'make'} {it} {_name(level)}."
    return f"{verb} {it} in full, to prove every word."


def _name(level: Mastery) -> str:
    return level.replace("-", " ")


def instruction(recitation: Recitation) -> str:
    """What to do now, in a few words."""
    question, alone = recitation.question, recitation.question.way is Way.SELF
    match recitation.awaiting:
        case Awaiting.RETYPE:
            return "Just that word"
        case Awaiting.LISTENER if alone:
            return "Say it out loud, all the way through. Then look."
        case Awaiting.LISTENER if recitation.reads_aloud:
            return "Grown-up: are you ready to listen?"
        case Awaiting.LISTENER:
            return "Say it aloud to someone. Listener: take the screen, and follow along."
        case Awaiting.MARKS:
            return "Did you say just that?" if alone else "Listener: was it all right?"
        case Awaiting.NOTHING:
            return ""
    if question.fact:
        return question.fact.instruction + ("s" if question.through else "")
    if question.bank:
        return "Pick the missing words, in order"
    if question.way is Way.LETTERS:
        gaps = question.asked is not None and question.asked != tuple(question.phrase or ())
        return f"Type the first letter of each {'missing ' * gaps}word"
    if question.asked is None:
        return "Type the words"
    return f"Type {'the word' if len(question.asked) == 1 else f'the {len(question.asked)} words'}"


def retype_request(recitation: Recitation) -> str:
    """It does not say whether the word was wrong or only garbled."""
    assert recitation.grade and recitation.grade.unclear
    mark = recitation.grade.unclear
    if mark.typed is None:
        return "A small word is missing. Type it."
    if " " in mark.typed:
        return f"Look again at “{mark.typed}”. Type the one word that belongs there."
    return f"Look again at “{mark.typed}”. Type the word that belongs there."


def in_a_game(recitation: Recitation) -> bool:
    return recitation.question.detail in (VEIL, *Reason)


def _costs(recitation: Recitation, wrong_key: str) -> str:
    """The wrong keys, by this name, and the helps that were asked for."""
    keys = sum(map(bool, recitation.live.wrong.values())) if recitation.live else 0
    return listed([count(n, noun) for n, noun in ((keys, wrong_key), (recitation.helps - keys, "help")) if n > 0])


def helps_so_far(recitation: Recitation) -> str:
    cost = _costs(recitation, "slip") if in_a_game(recitation) else count(recitation.helps, "help")
    return cost + (", too many to pass" if recitation.too_helped else "")


def last_key_missed(recitation: Recitation) -> bool:
    """Whether the last word that live first letters gave away was for a wrong key, and not asked for as a help."""
    return bool(recitation.live and recitation.helped and recitation.live.wrong.get(recitation.helped[-1]))


def keys_so_far(recitation: Recitation) -> str:
    """Among live first letters: the last word missed or given, what that has cost, and any Space that is awaited."""
    if not (live := recitation.live):
        return ""
    said = []
    if recitation.helped:
        cost = helps_so_far(recitation) if recitation.question.allows_wrong_keys else "a miss, with no helps here"
        if recitation.helped[-1] in live.negations_missed:
            cost = "a miss, since it changes the meaning"
        word = live.words[recitation.helped[-1]]
        said.append(f"✗ “{word}”: {cost}." if last_key_missed(recitation) else f"The word is “{word}” ({cost}).")
    if live.next is None:
        said.append("Press Enter when you have finished.")
    elif live.astray:
        said.append("Press Space for the next word.")
    return " ".join(said)


def verdict(recitation: Recitation) -> str:
    """The verdict as a short sentence, once it is done."""
    assert recitation.grade is not None
    if recitation.overruled:
        return f"The table says: {'right' if recitation.passed else 'wrong'}."
    if recitation.mix_ups:
        return "Not yet."
    if not recitation.passed and (live := recitation.live) and live.negations_missed:
        return f"Not yet: you missed “{live.words[live.negations_missed[0]]}”."
    if not recitation.passed and recitation.helped and not recitation.question.allows_wrong_keys:
        return f"Not yet: {count(len(recitation.helped), 'wrong key')}."
    if not recitation.passed and recitation.grade.verdict is Verdict.PASS:
        return f"Not yet: that took {_costs(recitation, 'wrong key')}."
    if not recitation.passed:
        return "Not yet."
    question, live = recitation.question, recitation.live
    how = ["by first letters"] if live and not (live.in_words or in_a_game(recitation)) else []
    how += ["by your own marking"] if question.way is Way.SELF else []
    how += [f"with {helps_so_far(recitation)}"] if recitation.helps else []
    if how:
        return f"Right, {', '.join(how)}."
    perfect = question.way.proves and all(mark.result is Result.RIGHT for mark in recitation.grade.marks)
    return "Word perfect!" if perfect and not question.wants_fact else "Right!"


def cause(recitation: Recitation) -> str:
    """A sentence on what went wrong, where there is one."""
    question, grade = recitation.question, recitation.grade
    if grade and recitation.mix_ups and not recitation.overruled:
        return " ".join(filter(None, (grade.note if question.wants_fact else "", _mixed_up(recitation))))
    if recitation.passed and (live := recitation.live) and live.near:  # “y” for “thou” may have been no slip
        near = list(dict.fromkeys(f"“{live.words[place]}”" for place in live.near))
        return f"You pressed the key next door for {listed(near[:_MOST_NAMED])}."
    if grade is None or grade.verdict is not Verdict.FAIL:
        return ""
    if (reached := recitation.verses_reached) < len(question.verses):
        return f"You stopped at {question.verses[reached - 1].id}. The verses after it are not counted."
    if grade.note or question.wants_fact or question.asked is not None or question.way is not Way.TYPED:
        return grade.note
    if not recitation.typed.strip():
        return ""
    return grading.explain(grade, question.verses, recitation.typed, map(open_translation, BUILT_IN))


def _mixed_up(recitation: Recitation) -> str:
    """Of a passage, the first verse at which it happened."""
    id, first = next(iter(recitation.mix_ups.items()))
    return first.sentence if len(recitation.question.verses) == 1 else f"Verse {id.verse}: {first.sentence}"


def consequence(recitation: Recitation) -> str:
    """What this did to the verse's level and schedule, or to its reference's, or why it did nothing."""
    if recitation.done and recitation.player and recitation.question.task is Task.REFERENCE:
        return _reference_news(recitation, recitation.player)
    if not recitation.done or not recitation.recorded or recitation.question.task is not Task.VERSE:
        return ""
    return " ".join(filter(None, (_level_news(recitation), _schedule_news(recitation))))


def _reference_news(recitation: Recitation, player: Player) -> str:
    """Nothing, unless it is a reference that the drill asks."""
    store, passage = recitation.store, recitation.question.passage
    memory = reference_memory(store, player.id, passage)
    if memory is None or not is_learning(store, player, passage):
        return ""
    if memory.due <= store.today():
        return "" if recitation.overruled else "Practice: it was seen lately, so the reference is still due."
    return f"The reference is due again {when(memory.due, store.today())}."


def _level_news(recitation: Recitation) -> str:
    proof, recorded = recitation.proof, recitation.recorded
    if recitation.overruled:
        return ""
    if not recitation.question.way.proves:
        if recitation.passed and any(each.due is None for each in recorded):
            return "Only the words in full can start a verse."
        waits = proof and proof.raises_to and any(each.effect in (Effect.GOOD, Effect.HARD) for each in recorded)
        return "Its level waits for the words in full." if waits else ""
    before = proof.levels_before if proof else {}
    passes = (each for each in recorded if each.effect in (Effect.GOOD, Effect.HARD))
    risen = [
        each.level for each in passes if each.level and each.level != before.get(each.attempt.verse.id, each.level)
    ]
    if not risen:
        helped = proof and proof.raises_to and recitation.passed and recitation.helps
        return "It was not firm enough for the next level this time." if helped else ""
    which = "It is" if len(recorded) == 1 else count(len(risen), "verse is", "verses are")
    return f"★ {which} now {' or '.join(dict.fromkeys(map(_name, risen)))}!"


def _schedule_news(recitation: Recitation) -> str:
    today, recorded = recitation.store.today(), recitation.recorded
    if not (dated := [(each.due, each) for each in recorded if each.due]):
        return ""
    soonest, first = min(dated, key=lambda pair: pair[0])
    counted = [each for _, each in dated if each.effect.updates]
    if not counted:
        if recitation.overruled:
            return "Overruled, so this is practice."
        if soonest <= today:
            seen = "the words were seen in the last two hours, so " if first.primed else ""
            return f"Practice: {seen}it is still due."
        return "" if in_a_game(recitation) else f"Practice. The next review is {when(soonest, today)}."
    if in_a_game(recitation) and first.effect is Effect.STARTED:
        return f"You have learnt it. It comes back for review {when(soonest, today)}."
    if len(recorded) == 1:
        opening = "Started! The first" if first.effect is Effect.STARTED else "The next"
        return f"{opening} review is {when(soonest, today)}."
    all_new = all(each.effect is Effect.STARTED for each in counted)
    done = f"{count(len(counted), 'verse')} {'started' if all_new else 'reviewed'}"
    others = "; the rest were practice" if len(counted) < len(recorded) else ""
    if still_due := sum(due <= today for due, _ in dated):
        return f"{done}, and {count(still_due, 'is', 'are')} still due."
    return f"{done}{others}. The next review is {when(soonest, today)}."
