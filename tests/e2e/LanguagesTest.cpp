#include "e2e/Editing.h"
#include "input/InputNames.h"
#include "platform/Fonts.h"
#include "support/EditorHarness.h"

#include <QFontMetrics>
#include <QProcess>

#include <gmock/gmock.h>
#include <thread>

namespace lapidary::test {

namespace {

class Languages : public Editing {
protected:
    void TearDown() override { useLayout("us"); }

    QQuickWindow& window() override { return studio ? Editing::window() : shell->window(); }

    static void useLayout(const char* name)
    {
        EXPECT_EQ(QProcess::execute(QStringLiteral("setxkbmap"), {QLatin1String(name)}), 0);
    }

    void playIn(const char* language)
    {
        open(tiny.path, StartOptions{.viewRadius = 2});
        shell->post(shell::SetSetting{QStringLiteral("language"), QLatin1String(language)});
        settle();
    }
};

TEST_F(Languages, AScreenTakesItsPluralFormsAndIsMirroredFromRightToLeft)
{
    tiny.write("translations/ar.json", R"({"texts": {"%n coins": {"two": "درهمان", "other": "%n درهم"}}})");
    tiny.write("screens/Hud.qml", R"(import QtQuick
        Item { Text { objectName: "two"; anchors.left: parent.left; text: qsTr("%n coins", "", 2) }
               Text { objectName: "many"; y: 50; text: qsTr("%n coins", "", 100) } })");
    playIn("en");
    EXPECT_LT(middleOf("two").x(), window().width() / 2);
    playIn("ar");
    EXPECT_EQ(text("two"), QStringLiteral("درهمان"));
    EXPECT_THAT(text("many").toStdString(), testing::EndsWith(" درهم"));
    EXPECT_GT(middleOf("two").x(), window().width() / 2);
}

TEST_F(Languages, KeysAreBoundByTheirPlacesAndNamedAsTheLayoutHasThem)
{
    tiny.declare(
        R"("variables": {"count": "integer"}, "actions": {"add": {"keys": ["Numpad7", "IntlBackslash", "Z"]}})");
    tiny.write("rules/main.lua", R"(on("action", "add", function() vars.count = vars.count + 1 end))");
    tiny.write("screens/Hud.qml", R"(import QtQuick; import Lapidary.Facets
        Text { objectName: "count"; text: count.number; GameVariable { id: count; name: "count" } })");
    playIn("en");
    for (const auto& [layout, label] : {std::pair("fr", "W"), {"ru", "Я"}, {"us", "Z"}}) {
        useLayout(layout);
        // These are X's key codes.
        input("key 52 79 94");
        EXPECT_EQ(labelOfInput("Z", true), QString::fromUtf8(label));
    }
    EXPECT_TRUE(eventually([&] { return text("count") == u"9"; })) << text("count").toStdString();
}

TEST_F(Languages, TheEditorsShortcutsWorkInFrenchAndRussian)
{
    writePlainTileset(tiny.path);
    tiny.write("levels/map.tmx", plainMap(40, 40, ""));
    edit(tiny.path, "levels/map.tmx");
    const Revision before = bench().editor()->revision();
    for (const auto& [layout, undo] : {std::pair("fr", "25"), {"ru", "52"}}) {
        useLayout(layout);
        click("Tile 16");
        input("key 26 key 56");
        drag({{300, 200}, {340, 200}});
        ASSERT_NE(bench().editor()->revision(), before);
        input(QStringLiteral("keydown 37 key %1 keyup 37").arg(QLatin1String(undo)));
        EXPECT_EQ(bench().editor()->revision(), before) << layout;
    }
}

TEST(Fonts, AFaceLastUsedByAnotherThreadStillDrawsAfterTheFontsChange)
{
    const std::filesystem::path file = wildlandsFolder() / "assets/fonts/Hearth.ttf";
    std::optional<int> width;
    for (int round = 0; round < 3; ++round) {
        ASSERT_GE(addFont(file), 0);
        std::optional<QFont> font(std::in_place, QStringLiteral("Hearth"), 16);
        const int measured = QFontMetrics(*font).horizontalAdvance(QStringLiteral("Lantern"));
        EXPECT_EQ(measured, width.value_or(measured));
        width = measured;
        QFontDatabase::removeAllApplicationFonts();
        std::thread([&] { font.reset(); }).join();
    }
}

} // namespace

} // namespace lapidary::test
