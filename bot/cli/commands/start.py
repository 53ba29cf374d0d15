from bot.settings import Settings, load
lazy from bot.cli.commands.chat import command as chat
lazy from bot.cli.commands.serve import command as serve


def command() -> None:
    """Run the bot if Slack is set up; otherwise chat with a sample company."""
    settings = load(Settings)
    if settings.slack_bot_token or settings.slack_app_token or settings.slack_signing_secret:
        serve()
    else:
        print("SLACK_BOT_TOKEN is not set, so this is the terminal chat. See docs/slack.md.")
        chat(demo=True)
