"""The drill: the day's plan, a sitting step by step, and its summary. It is one address, so Back finds no old step."""

from starlette.responses import JSONResponse, Response

from progress.plan.planner import DayPlan, plan_today
from trainer.core.album import cards_of
from trainer.core.drill import offers
from trainer.core.drill.day import day_view
from trainer.core.drill.goals import raise_limit
from trainer.core.drill.offers import Next, Work
from trainer.core.drill.quiz import QuizQuestion
from trainer.core.drill.sitting import Practice, Sitting, keep_way, ways_for
from trainer.core.drill.steps import Ask, Compare, Read, Step, Tiles
from trainer.core.phrasing import count
from trainer.core.recall.view import verdict_of
from trainer.core.recall.voice import pronounceable
from trainer.core.translations.credits import language_of
from trainer.core.verse_list.choosing import ASK_ABOVE, Addition, ChosenVerses
from trainer.web import recall
from trainer.web.forms import UNREADABLE
from trainer.web.routing import Refused, Routes, Visit
from trainer.web.sittings import Drill, Drills
from verses.errors import ByHeartError
from verses.packs import find_pack, packs

routes = Routes()
_MOST_CARDS = 12
_STARTED_AGAIN = "That page was out of date. Every answer that was marked is saved, so go on from here."


def drill_of(visit: Visit) -> Drill:
    return visit.site.part(Drills).of(visit.player)


def begin(visit: Visit, work: Work) -> None:
    drill_of(visit).stop()  # before the plan is made, since it may store something
    drill_of(visit).sit(work.sitting(visit.store, visit.player, plan_today(visit.store, visit.player)))


@routes.get("/drill")
async def drill_page(visit: Visit) -> Response:
    drill = drill_of(visit)
    drill.stop_if_forgotten(visit.store.now())
    if drill.sitting and drill.step:
        return _step_page(visit, drill, drill.sitting, drill.step)
    plan = plan_today(visit.store, visit.player)
    return _day_page(visit, drill, plan) if plan.verses.memories else await add_page(visit)


def _step_page(visit: Visit, drill: Drill, sitting: Sitting, step: Step) -> Response:
    values: dict[str, object] = {
        "drill": drill,
        "sitting": sitting,
        "step": step,
        "card": sitting.card,
        "ways": {way: offers.WAYS[way] for way in ways_for(visit.player)},
        "detours": {} if sitting.why_no_detour else {kind: offers.PRACTICES[kind] for kind in offers.DETOURS},
    }
    if isinstance(step, Read):
        language = language_of(step.translation)
        values["heard"] = pronounceable(step.hear(), language)
        values["told"] = "" if step.looking_around else pronounceable(step.told("the thumb"), language)
        values["around"] = step.look_around() if step.looking_around else None
        return visit.page("drill/read.html", 200, **values)
    if isinstance(step, Compare):
        return visit.page("drill/compare.html", 200, **values)
    if isinstance(step, Tiles):
        verdict = verdict_of(step.recitation) if step.recitation.done else None
        return visit.page("drill/tiles.html", 200, **values, verdict=verdict)
    return visit.page(
        "drill/ask.html", 200, **values, box=recall.box_for(step.recitation), quiz=isinstance(step, QuizQuestion)
    )


def _day_page(visit: Visit, drill: Drill, plan: DayPlan) -> Response:
    day = day_view(visit.store, visit.player, drill.sitting, plan)
    return visit.page(
        "drill/day.html",
        drill=drill,
        day=day,
        cards=cards_of(visit.store, visit.player, day.verses[:_MOST_CARDS]),
        known_intro=offers.KNOWN_INTRO,
        ways={way: offers.WAYS[way] for way in ways_for(visit.player)},
    )


@routes.post("/drill/recall")
async def answer(visit: Visit) -> Response:
    drill = drill_of(visit)
    if not (drill.sitting and isinstance(drill.step, Ask)):
        if recall.wants_reply(visit.form):
            return JSONResponse(recall.STALE)
        return visit.redirect("/drill", None if drill.sitting else _STARTED_AGAIN)
    drill.touched = visit.store.now()
    acted = recall.box_for(drill.step.recitation).act(visit.form)
    if acted.reply is not None:
        return JSONResponse(acted.reply)
    return visit.redirect("/drill", _advance(drill, drill.sitting) if acted.go_on else None)


def _advance(drill: Drill, sitting: Sitting) -> str:
    sitting.advance()
    drill.moved()
    return sitting.notice


@routes.post("/drill")
async def act(visit: Visit) -> Response:
    drill, do = drill_of(visit), visit.form.text("do")
    if visit.form.text("step") != drill.version:
        return visit.redirect("/drill", None if drill.sitting or do == "done" else _STARTED_AGAIN)
    drill.touched = visit.store.now()
    if do == "undo-adding" and (addition := drill.addition):
        drill.sit(None)
        addition.undo(visit.store, visit.player)
        return visit.redirect("/drill/add", f"Undone: {addition.title} was not added.")
    if do == "way":
        return visit.redirect("/drill", _change_way(visit, drill))
    if drill.sitting and drill.step:
        return visit.redirect("/drill", _in_a_step(visit, drill, drill.sitting, drill.step))
    if do == "done":
        drill.sit(None)
        return visit.redirect("/")
    _take_offer(visit, do)
    return visit.redirect("/drill")


def _change_way(visit: Visit, drill: Drill) -> str:
    if not (way := {way.value: way for way in ways_for(visit.player)}.get(visit.form.text("way"))):
        raise Refused(UNREADABLE)
    before = drill.step
    if drill.sitting and before:
        drill.sitting.set_way(way)
    else:
        keep_way(visit.store, visit.player, way)
    drill.moved()
    return "That begins with the next question." if before and drill.step is before else ""


def _in_a_step(visit: Visit, drill: Drill, sitting: Sitting, step: Step) -> str:
    """Gives a notice, or nothing."""
    match visit.form.text("do"), step:
        case "stop", _:
            drill.stop()
        case "skip", _:
            sitting.skip()
        case kind, _ if kind in offers.DETOURS:
            sitting.detour(Practice(kind))
        case "know", Read():
            sitting.know_it()
        case "around" | "not-around" as do, Read() as read:
            read.set_looking_around(do == "around")
        case "go", Read() as read if read.go_on():
            pass
        case "go", Read() | Compare():
            return _advance(drill, sitting)
        case "go", Tiles(recitation) if recitation.done:
            return _advance(drill, sitting)
        case "place", Tiles() as tiles:
            tiles.place(visit.form.number("tile"))
        case "take-back", Tiles() as tiles:
            tiles.take_back()
        case "give-up", Tiles(recitation) as tiles if not recitation.done:
            tiles.settle()
        case _:
            raise Refused(UNREADABLE)
    drill.moved()
    return ""


def _take_offer(visit: Visit, kind: str) -> None:
    """The offers are made afresh, since the page may have been up for hours."""
    day = day_view(visit.store, visit.player)
    if not (offer := next((offer for offer in day.offers if offer.kind == kind), None)):
        raise ByHeartError("Your day has changed since that page was drawn. This is how it stands now.")
    if offer.kind is Next.GOAL and day.limit_needed:
        raise_limit(visit.store, visit.player, day.limit_needed)
        drill_of(visit).moved()
        return
    names = set(visit.form.all("choice"))
    if not (chosen := [work for name, work in offer.choices.items() if name in names or not name]):
        raise ByHeartError("Choose at least one first.")
    together = Work([id for work in chosen for id in work.ids or ()], Practice.KNOWN)
    begin(visit, together if offer.kind is Next.KNOWN else chosen[0])


@routes.get("/drill/add")
async def add_page(visit: Visit) -> Response:
    asked_about = next((pack for pack in packs() if pack.name == visit.query.text("pack")), None)
    return visit.page("drill/add.html", packs=packs(), asked_about=asked_about)


@routes.post("/drill/add")
async def add(visit: Visit) -> Response:
    """Adding twice adds nothing more, so this needs no version."""
    pack, typed = visit.form.text("pack"), visit.form.text("reference", longest=500).strip()
    if not (pack or typed):
        raise ByHeartError("Type a verse, such as John 3:16, or choose a pack.")
    choice = ChosenVerses.of_pack(find_pack(pack)) if pack else ChosenVerses.typed(typed)
    if choice.pack and not pack:  # a word such as "love" may not have been meant as a pack
        return visit.redirect(f"/drill/add?pack={choice.pack}")
    if len(choice.ids) > ASK_ABOVE:
        where = "with “Paste verses”, under My verses" if visit.site.own_device else "on the laptop"
        raise ByHeartError(f"{choice.title} is {count(len(choice.ids), 'verse')}. Add so many {where}.")
    addition = Addition.make(visit.store, visit.player, choice)
    notes = [note for each in addition.added for note in each.notes][:3]
    if work := offers.after_adding(plan_today(visit.store, visit.player), (each.entry for each in addition.added)):
        begin(visit, work)
    if addition.can_undo:
        drill_of(visit).addition = addition
    else:
        notes.insert(0, addition.words)
    return visit.redirect("/drill", " ".join(notes))
