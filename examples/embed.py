"""A bot in ten lines: python examples/embed.py"""

from gaikou import Bot

bot = Bot.load("travel", store="sqlite:///gaikou.db")  # the conversation outlives the process
bot.action("book_train")(lambda call: print("(your booking system gets", call.slots, ")"))

for text in ["订明天从杭州去上海的高铁，两个人", "算了，还是后天吧", "确认"]:
    turn = bot.handle("user-42", text, context={"customer_id": "C001"})
    print(text, "->", turn.reply)
