"""The reply that carries an audit report."""

from bot.conversation.audit_report import AuditReport
from bot.render.captions import file_name, period_name
from bot.render.reply import Attachment, Outcome, Paragraph, Reply, render
from bot.render.words import plural
from domain.wording import series
lazy from bot.render.papers.report import write_report


@render.register
def _audit_report(report: AuditReport) -> Reply:
    person, period = report.calendar.history.person, report.calendar.period
    contents = series(
        (
            "the calendar",
            f"{plural(len(report.workings), 'count')} with the working",
            f"{plural(len(report.stays), 'stay')} with the evidence",
            "the history of changes",
        )
    )
    name = file_name(person, f"audit-report-{period.start.year}.pdf")
    return Reply(
        Outcome.ANSWER,
        (Paragraph(f"Audit report for {person.name}, {period_name(period)}: {contents}."),),
        about=(person.id,),
        attachments=(Attachment(name, write_report(report), contents),),
    )
