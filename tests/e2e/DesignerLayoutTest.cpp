#include "e2e/Designing.h"

namespace lapidary::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

constexpr auto boxes = R"(import QtQuick
import Lapidary.Controls
import Lapidary.Facets

Item {
    PlayerStats { id: stats }

    Rectangle { id: a; x: 100; y: 100; width: 80; height: 60 }
    // The second.
    Rectangle { id: b; x: 230; y: 140; width: 80; height: 60; opacity: stats.health / 20 }
    Rectangle { id: c; x: 500; y: 180; width: 80; height: 60 }
    Rectangle { id: tag; anchors.left: c.right; anchors.top: c.bottom; width: 40; height: 40 }
    Panel { id: panel; x: 800; y: 400; width: 300; height: 200 }
    Row {
        id: row
        x: 100; y: 500
        Rectangle { id: first; width: 80; height: 60 }
        Rectangle { id: second; width: 80; height: 60 }
    }
}
)";

class LayingOut : public Designing {
protected:
    LayingOut() { design(boxes); }

    void dragFromTo(const QPointF& from, const QPointF& to)
    {
        const QPointF half = (from + to) / 2;
        drag({onCanvas(from.x(), from.y()), onCanvas(half.x(), half.y()), onCanvas(to.x(), to.y())});
    }
    void select(const std::string& id) { drag({onCanvas(areaOf(id).center().x(), areaOf(id).center().y())}); }
    std::string parentOf(const std::string& id)
    {
        return state()[*state()[idsOf(*state().outline).at(id)].parent].valueOf("id");
    }
};

TEST_F(LayingOut, ABoxSelectsSeveralWhichAreAlignedDistributedAndWrapped)
{
    dragFromTo({50, 50}, {600, 250});
    EXPECT_EQ(state().selection.size(), 3);
    click("Align top");
    click("Distribute across");
    EXPECT_EQ(areaOf("b"), QRectF(300, 100, 80, 60));
    EXPECT_EQ(areaOf("c").topLeft(), QPointF(500, 100));

    const QRectF tag = areaOf("tag");
    hover(onCanvas(140, 130));
    input("click 3");
    click("Wrap in a column");
    EXPECT_EQ(areaOf("c").topLeft(), QPointF(100, 236));
    EXPECT_EQ(areaOf("tag"), tag) << "it was anchored to what has left";
    EXPECT_THAT(source(), HasSubstr("        // The second.\n        Rectangle { id: b; width: 80; height: "
                                    "60; opacity: stats.health / 20 }"));
}

TEST_F(LayingOut, ADragSnapsWithoutCompilingAndEndsInAPanelOrAtAnotherPlaceInARow)
{
    const int edition = studio->designer().edition();
    dragFromTo({140, 130}, {394, 173});
    EXPECT_EQ(areaOf("a").top(), 140) << "the top of the second";
    dragFromTo(areaOf("a").center(), {300, 330});
    const QRectF dragged = areaOf("a");
    EXPECT_EQ(studio->designer().edition(), edition);
    studio->designer().remake();
    EXPECT_EQ(areaOf("a"), dragged) << "the text says what the preview showed";

    const QRectF tag = areaOf("tag");
    dragFromTo({540, 210}, {900, 460});
    EXPECT_EQ(parentOf("c"), "panel");
    EXPECT_NEAR(areaOf("c").center().x(), 900, 12);
    EXPECT_EQ(areaOf("tag"), tag);

    select("second");
    dragFromTo({220, 530}, {110, 530});
    EXPECT_LT(areaOf("second").left(), areaOf("first").left());
    dragFromTo({220, 530}, {220, 630});
    EXPECT_TRUE(parentOf("first") == "row" && areaOf("row").top() > 580)
        << "what was not chosen moves its row";
}

TEST_F(LayingOut, TheOutlineReparentsLocksHidesAndRenames)
{
    const QPoint from = window().mapToGlobal(middleOf("b"));
    const QPoint to = window().mapToGlobal(middleOf("row"));
    input(QStringLiteral("mousemove %1 %2 mousedown 1 mousemove %1 %3 mousemove %1 %4")
              .arg(from.x())
              .arg(from.y())
              .arg(to.y() - 12)
              .arg(to.y()));
    input("mouseup 1");
    EXPECT_EQ(areaOf("b").topLeft(), QPointF(260, 500));

    click("a");
    click("Lock a");
    dragFromTo({140, 130}, {140, 300});
    EXPECT_EQ(areaOf("a").top(), 100);
    click("c");
    click("Hide c");
    EXPECT_TRUE(eventually([&] { return preview().picture().pixelColor(540, 210).alpha() == 0; }));
    input("key F2");
    fill("Name", QStringLiteral("crate"));
    EXPECT_THAT(source(), AllOf(HasSubstr("anchors.left: crate.right"), Not(HasSubstr("opacity: 0"))));

    click("stats");
    input("key Delete");
    EXPECT_THAT(bench().state().message.toStdString(), HasSubstr(R"(uses "stats")"));
}

TEST_F(LayingOut, ACopyBringsItsFacetToAnotherScreenAndAPartIsEditedInPlace)
{
    select("b");
    input("key ctrl+c");
    tiny.write("screens/Other.qml", "import QtQuick\nItem { id: b }\n");
    bench().open(tiny.path / "screens/Other.qml");
    await();
    bench().run(QStringLiteral("edit.paste"));
    EXPECT_THAT(source(), AllOf(HasSubstr("import Lapidary.Facets"), HasSubstr("PlayerStats { id: stats }"),
                                HasSubstr("// The second.")));
    EXPECT_EQ(areaOf("b2"), QRectF(230, 140, 80, 60));

    bench().open(tiny.path / "screens/Hud.qml");
    await();
    select("b");
    input("key ctrl+shift+g");
    fill("Name", QStringLiteral("gauge"));
    await();
    EXPECT_THAT(source(), testing::ContainsRegex(
                              "Gauge \\{\n +id: b\n +x: 230\n +y: 140\n +opacity: stats.health / 20\n"));
    EXPECT_EQ(areaOf("b"), QRectF(230, 140, 80, 60));
    hover(onCanvas(270, 170));
    input("click --repeat 2 --delay 40 1");
    EXPECT_TRUE(eventually([&] {
        return bench().state().document == u"screens/parts/Gauge.qml" &&
               state().areaOf(0) == QRectF(230, 140, 80, 60);
    }));
    addWidget("Text", 270, 170);
    EXPECT_THAT(source(), HasSubstr("HudText {"));
}

TEST_F(LayingOut, AWidgetIsDroppedIntoAListsRowAndBoundToThatRow)
{
    addWidget("List", 700, 100);
    const QRectF line = areaOf("row2");
    addWidget("Counter", line.right() - 2, line.center().y());
    pick("To", "Row's index");
    EXPECT_THAT(source(), HasSubstr("            RollingCounter { value: row2.model.index }\n        }"));
    EXPECT_EQ(textOf(preview().warnings()), "");
}

TEST_F(Designing, EachPartOfTheStockHudCanBeDeletedAndABarBoundToTheSecondPlayer)
{
    const QmlText stock(readFile(checkoutFolder() / "qml/Hud/Hud.qml", 1), "Hud.qml");
    int parts = 0;
    for (std::size_t index = 1; index < stock.objects().size(); ++index) {
        if (!stock[index].find("objectName"))
            continue;
        QmlText without = stock;
        without.remove(index);
        EXPECT_NO_THROW(checkIdsAfterEdit(stock, without)) << stock[index].valueOf("objectName");
        ++parts;
    }
    EXPECT_GT(parts, 10);

    tiny.declare(R"("players": 2)");
    design(boxes);
    addWidget("Counter", 700, 100);
    pick("To", "PlayerStats.health (player 2)");
    EXPECT_THAT(source(), AllOf(HasSubstr("PlayerStats { id: playerStats2; player: 2 }"),
                                HasSubstr("value: playerStats2.health")));
    EXPECT_EQ(textOf(preview().warnings()), "");
}

TEST_F(LayingOut, AValueDiffersOnAPhoneAndInAStateAndADragChangesOnlyWhatIsShown)
{
    select("a");
    pick("Bind", "x");
    pick("Differs when", "Display is phone");
    choose("Display", "Phone");
    dragFromTo(areaOf("a").center(), areaOf("a").center() + QPointF(-60, 0));
    EXPECT_THAT(source(), testing::ContainsRegex("x: Theme.display === \"phone\" \\? [0-9]+ : 100"));
    EXPECT_LT(areaOf("a").left(), 60);
    choose("Display", "Desktop");

    input("key alt+6");
    pick("Add a state");
    pick("Holds when", "PlayerStats.health");
    pick("Change its properties…");
    pick("width");
    fill("width", QStringLiteral("33"));
    EXPECT_TRUE(eventually([&] { return areaOf("a").width() == 33; }));
    pick("Back to the normal state");
    EXPECT_EQ(areaOf("a").width(), 80);
    choose("Show", "Mock facets");
    fill("health", QStringLiteral("1"));
    EXPECT_TRUE(eventually([&] { return areaOf("a").width() == 33; }));
}

} // namespace
} // namespace lapidary::test
