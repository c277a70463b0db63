# Copy this to config/last-stick.yaml and change what you like. Every value here is the default.
# "./last-stick check" shows what is in force, and docs/configuration.md has every setting.

# The rules of a match, unless its command or its chat's /settings say otherwise.
rules:
  last: loses     # loses or wins: what taking the last stick does
  rows: classic   # classic (1-3-5-7), random, or sizes such as 3-4-5; a row above 7 needs "take: three"
  boards: 3       # 1, 3 or 5
  take: row       # row or three: the most that one turn takes
  pass: on        # on or off: each player may skip one turn a board
  taps: one       # one or two: whether a button lifts its sticks before it takes them
  starts: coin    # coin, me or rival: who starts the first board
  duel: off       # on opens each board with a race for the first move
  # Setting these two is not the same as leaving them out. Unset, online matches have a 30-second fuse, and /play
  # asks for a level.
  #fuse: off      # off, 12, 30 or 60: seconds a turn
  #level: normal  # novice, easy, medium, normal, hard or perfect

# These can also come from .env or the environment, which win. Tokens are best kept there.
database: data/last-stick.db
pace: normal      # normal, or instant for no animations
throttle: on      # off only behind a proxy that keeps to the platforms' rate limits for you
find: on          # off stops /find from pairing strangers
visitors: on      # off: joining an invitation at the table takes a Telegram or Discord account
owners: nobody    # who may use /owner, such as telegram:123,discord:456
access: open      # approved: only groups that an owner has approved, and people seen in them, can play
http: off         # host:port for /healthz, /readyz and /metrics
log: info         # warn, info or debug
