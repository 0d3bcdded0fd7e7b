# Create the app from this at https://api.slack.com/apps, with "From a manifest".
display_information:
  name: Surfacekit example
  description: An agent that asks before it posts
features:
  bot_user:
    display_name: surfacekit
oauth_config:
  scopes:
    bot:
      - channels:history
      - chat:write
      - groups:history
settings:
  socket_mode_enabled: true
  interactivity:
    is_enabled: true
  event_subscriptions:
    bot_events:
      - message.channels
      - message.groups
