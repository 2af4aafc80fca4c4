#include "e2e/Devices.h"

namespace lapidary::test {
namespace {

template <typename Device>
class Conversing : public Device {
protected:
    void begin()
    {
        this->tiny.declare(
            R"("variables": {"answer": "text", "name": {"type": "text", "initial": "<b>Al"}})");
        this->tiny.write("theme.json", R"({"letter": 0})");
        this->tiny.write("dialogues/a.yarn",
                         "title: Start\n---\nAnn: Tea, {$name}?\n-> Never <<if false>>\n-> Yes\n"
                         "    <<set $answer to \"yes\">>\n-> No\n    <<set $answer to \"no\">>\n===\n");
        this->tiny.write("rules/a.lua", "on('start', function() game.talk('Start') end)");
        this->open(this->tiny.path, StartOptions{.viewRadius = 2});
    }

    bool isOn(const QString& name)
    {
        return eventually([&] { return this->focused() == name; });
    }

    bool endsWith(const char* answer)
    {
        return eventually(
            [&] { return this->snapshot().variables[0] == answer && !this->shows("dialogueBox"); });
    }
};

using KeyDialogue = Conversing<ShellFixture>;
using FingerDialogue = Conversing<Touch>;
using PadDialogue = Conversing<Gamepad>;

TEST_F(KeyDialogue, AScreenReaderHearsTheLineAndKeysChoose)
{
    begin();
    EXPECT_TRUE(isOn(QStringLiteral("Ann: Tea, <b>Al?")));
    EXPECT_THAT(text("words").toStdString(), testing::HasSubstr("&lt;b>Al"));
    const Vec3 before = player().position;
    input("key space");
    EXPECT_TRUE(isOn(QStringLiteral("Yes")));
    EXPECT_FALSE(shows("Never"));
    input("key Down");
    EXPECT_TRUE(isOn(QStringLiteral("No")));
    input("key Return");
    EXPECT_TRUE(endsWith("no"));
    EXPECT_EQ(player().position, before);
}

TEST_F(KeyDialogue, ItIsTranslatedAndThereAgainAfterThePauseMenu)
{
    tiny.write("translations/de.json",
               R"({"texts": {"Tea, {$name}?": "{0}, Tee?", "Yes": "Ja", "Ann": "Anna"}})");
    begin();
    input("key Escape");
    EXPECT_TRUE(reaches("Pause"));
    shell->post(shell::SetSetting{QStringLiteral("language"), QStringLiteral("de")});
    input("key Escape");
    EXPECT_TRUE(isOn(QStringLiteral("Anna: <b>Al, Tee?")));
    click("dialogueBox");
    EXPECT_TRUE(isOn(QStringLiteral("Ja")));
    input("key Escape");
    EXPECT_TRUE(reaches("Pause"));
    input("key Escape");
    EXPECT_TRUE(isOn(QStringLiteral("Ja")));
    EXPECT_THAT(text("words").toStdString(),
                testing::HasSubstr(R"(Tee?</font><font color="#00000000"></font>)"));
    EXPECT_GE(item("choice2").parentItem()->parentItem()->parentItem()->height(),
              2 * item("choice2").height());
    EXPECT_GT(item("choice2").width(), 100);
    input("key 2");
    EXPECT_TRUE(endsWith("no"));
}

TEST_F(PadDialogue, AGamepadChooses)
{
    begin();
    plug();
    press("A");
    EXPECT_TRUE(isOn(QStringLiteral("Yes")));
    press("DpadDown A");
    EXPECT_TRUE(endsWith("no"));
}

TEST_F(FingerDialogue, AFingerChooses)
{
    begin();
    tap("dialogueBox");
    tap("Yes");
    EXPECT_TRUE(endsWith("yes"));
}

} // namespace
} // namespace lapidary::test
