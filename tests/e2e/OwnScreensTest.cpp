#include "e2e/ShellFixture.h"
#include "engine/Property.h"

#include <QTcpServer>

namespace lapidary::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

class OwnScreens : public ShellFixture {
protected:
    /// Writes a screen whose root starts on line 2.
    void screen(const std::string& name, const std::string& root) const
    {
        tiny.write(
            "screens/" + name + ".qml",
            "import QtQuick; import Lapidary.Controls; import Lapidary.Facets; import Lapidary.Theme\n" +
                root);
    }
};

TEST_F(OwnScreens, TheyReadVariablesAndComponentsAndSendActions)
{
    tiny.declare(
        R"("actions": {"buy": {}, "shop": {"keys": ["Tab"], "opens": "shop"}}, "components": {"price": {"coins": "integer"}},
        "variables": {"gold": {"type": "integer", "initial": 9, "scope": "profile"}, "stall": "entity",
            "bought": {"type": "list", "of": {"type": "record", "fields": {"id": "text"}}}})");
    tiny.write("theme.json", R"({"accent": "#102030"})");
    tiny.write(
        "rules/a.lua",
        R"(on('start', function() vars.stall = game.spawn('crate', {0, 10, -3}, {price = {coins = 4}}) end)
        on('action', 'buy', function(event)
            vars.gold = vars.gold - vars.stall.price.coins
            table.insert(vars.bought, 1, {id = event.value.what[1] .. #vars.bought})
            game.toast('Thanks')
        end)
        on('phaseEnter', 'paused', function() vars.gold = vars.gold + 100 end)
        on('phaseEnter', 'title', function() vars.gold = vars.gold + 1000 end))");
    screen(
        "Title",
        R"(Button { objectName: "gold"; text: gold.text + Theme.accent; GameVariable { id: gold; name: "gold" } })");
    screen("Shop", R"(MenuPage {
        GameVariable { id: stall; name: "stall" }
        EntityComponent { id: price; entity: stall.value; component: "price" }
        EntityComponent { id: health; component: "health" }
        VariableRows { id: bought; name: "bought" }
        Button { objectName: "buy"; text: price.fields.coins + " of " + health.fields.most; onClicked: Actions.send("buy", {what: ["hat"]}) }
        Repeater { model: bought.rows; Label { required property var value; text: value.id } }
    })");
    open(tiny.path, StartOptions());
    input("key Tab");
    EXPECT_EQ(text("buy"), u"4 of 20");
    EXPECT_FALSE(shows("hotbar")) << "it would lie under the prompts";
    input("key Return");
    const QQuickItem* first = &item("hat0");
    input("key Return");
    EXPECT_TRUE(item("hat1").y() < first->y() && &item("hat0") == first && shows("Thanks"));
    input("key Tab");
    ASSERT_TRUE(reaches("Hud"));
    input("key Escape");
    click("Leave");
    EXPECT_EQ(text("gold"), u"1101#102030");
    open(tiny.path);
    EXPECT_EQ(text("gold"), u"1101#102030");
}

TEST_F(OwnScreens, OneThatFailsShowsItsErrorAndTheShellsStandsInUntilItIsMended)
{
    screen("Hud", "Item {\nNoSuchType {} }");
    screen("Problem", "QtObject { property string title; property string text; property bool canReload }");
    open(tiny.path, StartOptions());
    EXPECT_THAT(text("details").toStdString(), HasSubstr("the root must be an Item"));
    input("key Escape");
    EXPECT_THAT(text("details").toStdString(), HasSubstr("screens/Hud.qml:3: NoSuchType is not a type"));
    input("key Escape");
    click("Resume");
    EXPECT_TRUE(shows("hotbar"));

    screen("Hud", R"(Label { text: "mended" })");
    shell->post(shell::ReloadScreens{});
    EXPECT_TRUE(eventually([&] { return shows("mended"); }));
}

TEST_F(OwnScreens, TheyCannotLoadFromTheNetwork)
{
    QTcpServer server;
    ASSERT_TRUE(server.listen(QHostAddress::LocalHost));
    const std::string url = "http://127.0.0.1:" + std::to_string(server.serverPort());
    screen("Title", R"(Label {
        property int failures: 0
        property Component remote
        text: "refused " + (failures + (remote !== null && remote.status === Component.Error))
        Component.onCompleted: {
            const request = new XMLHttpRequest();
            request.onreadystatechange = () => failures += request.readyState === XMLHttpRequest.DONE && request.status === 0;
            request.open("GET", ")" +
                        url + R"(");
            request.send();
            remote = Qt.createComponent(")" +
                        url + R"(/Remote.qml");
        }
    })");
    open(tiny.path);
    item("refused 2");
    EXPECT_FALSE(server.hasPendingConnections());
}

TEST_F(OwnScreens, CheckFindsTheirFaultsAndThoseOfTheTheme)
{
    tiny.declare(R"("variables": {"score": "integer"}, "phases": {"playing": {"screens": ["Hdu"]}})");
    tiny.write("theme.json", "{\"acent\": 1,\n\"text\": \"#12\"}");
    screen("A", "Item { widht: 3\n// GameVariable { name: \"fine\" }\nGameVariable { id: x; name: \"scroe\" "
                "}\nonXChanged: Shell.open(\"Setings\") }");
    EXPECT_THAT(errorOf([&] { return checkGame(tiny.path); }),
                AllOf(HasSubstr(R"(game.json:1: there is no screen "Hdu"; did you mean "Hud"?)"),
                      HasSubstr(R"(theme.json:1: "acent" means nothing here; did you mean "accent"?)"),
                      HasSubstr(R"(theme.json:2: "#12" is no colour)"),
                      HasSubstr(R"(A.qml:2: Cannot assign to non-existent property "widht")"),
                      HasSubstr(R"(A.qml:4: there is no variable "scroe"; did you mean "score"?)"),
                      HasSubstr(R"(A.qml:5: there is no screen "Setings")"),
                      testing::Not(HasSubstr("fine"))));
}

TEST_F(OwnScreens, AFigureIsDrawnWhereItsEntityIs)
{
    Image red(16, 16);
    std::ranges::fill(red.pixels, Rgba{255, 0, 0, 255});
    writePng(tiny.path / "assets/textures/red.png", red);
    tiny.write("items.json", R"({"items": {"coin": {"texture": "red"}}})");
    tiny.write("rules/a.lua",
               "on('start', function() game.spawn('zone', {-0.5, 11, -3}, {figure = {item = 'coin'}}) end)");
    open(tiny.path, StartOptions());
    const QImage frame = shell->window().grabWindow();
    EXPECT_GT(meanColour(frame, {370, 280}, 10).red(), meanColour(frame, {370, 280}, 10).green() + 150);
    EXPECT_LT(meanColour(frame, {520, 300}, 10).red(), meanColour(frame, {520, 300}, 10).green() + 30);
}

} // namespace

} // namespace lapidary::test
