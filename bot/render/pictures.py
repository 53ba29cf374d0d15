"""Replies that carry a picture. Its alt text says what it shows, for whoever cannot see it."""

from dataclasses import replace

from bot.conversation.calendars import Calendar
from bot.conversation.pictures import Chart
from bot.extract.intents import Export
from bot.render.captions import days_with_booked, file_name, period_name
from bot.render.counts import clause, meter
from bot.render.reply import (
    Attachment,
    Button,
    Buttons,
    Note,
    Outcome,
    Paragraph,
    Part,
    Reply,
    render,
)
from bot.render.words import at_most, number, plural, short_day, span
from domain.places.names import name_of
lazy from bot.render.papers.chart import draw_chart
lazy from bot.render.papers.year import draw_calendar

MOST_PLACES = 15
MOST_OTHER_CHARTS = 4


@render.register
def _calendar(calendar: Calendar) -> Reply:
    person, period = calendar.history.person, period_name(calendar.period)
    places = [
        f"{name_of(place)} {days_with_booked(days, calendar.booked_in(place))}"
        for place, days in calendar.visited
    ]
    summary = (
        f"Days in stays: {'; '.join(at_most(places, MOST_PLACES))}." if places else "No stays."
    )
    assumed = sum(days for _, days in calendar.usual)
    rest = f"{plural(assumed, 'day')} with no stay, assumed at home or the usual workplace."
    alt_text = f"Calendar of {period} for {person.name}. {summary} {rest}"
    report = Button("Audit report", Export("report", (person.id,), calendar.period))
    picture = draw_calendar(calendar)
    return Reply(
        Outcome.ANSWER,
        (Paragraph(f"{person.name}, {period}. {summary}"), Note(rest), Buttons((report,))),
        about=(person.id,),
        attachments=(Attachment(file_name(person, f"calendar-{period}.png"), picture, alt_text),),
    )


@render.register
def _chart(chart: Chart) -> Reply:
    count, person = chart.count, chart.count.person
    parts: list[Part] = [meter(count, named=True)]
    if others := chart.other_rules[:MOST_OTHER_CHARTS]:
        buttons = (Button(rule.title, replace(chart.asked, rule=rule.id)) for rule in others)
        parts += [Note("Other counts to chart:"), Buttons(tuple(buttons))]
    name = file_name(person, f"{count.rule.id}.png")
    picture = Attachment(name, draw_chart(chart), _chart_in_words(chart))
    return Reply(Outcome.ANSWER, tuple(parts), about=(person.id,), attachments=(picture,))


def _chart_in_words(chart: Chart) -> str:
    peak = max(chart.days, key=lambda day: day.used)
    sentences = [
        f"Chart of a count against its limit, {span(chart.period)}.",
        f"On {short_day(chart.count.on)}: {clause(chart.count)}.",
        f"The line is highest, at {number(peak.used)}, on {short_day(peak.day)}.",
    ]
    if chart.crossing:
        sentences.append(f"A crossing is marked on {short_day(chart.crossing.day)}.")
    return " ".join(sentences)
