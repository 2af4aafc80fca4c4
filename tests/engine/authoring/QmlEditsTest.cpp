#include "authoring/screens/Alignment.h"
#include "authoring/screens/QmlIds.h"
#include "authoring/screens/QmlValues.h"
#include "engine/Property.h"

#include <gmock/gmock.h>

namespace lapidary::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(QmlEdits, AMovedObjectTakesItsCommentsAndLeavesItsStringsAsTheyAre)
{
    QmlText qml("Item {\n    // About it.\n    Text {\n        text: `a\n b`\n    } // After it.\n\n    Row "
                "{ spacing: 2 }\n}\n",
                "a.qml");
    EXPECT_EQ(qml.move(1, 2), 2);
    EXPECT_EQ(qml.text(), "Item {\n    Row {\n        spacing: 2\n\n        // About it.\n        Text {\n   "
                          "         text: `a\n b`\n        } // After it.\n    }\n}\n");
    EXPECT_TRUE(qml.now(1) == 2 && qml.now(2) == 1);
}

TEST(QmlEdits, RenamingAnIdLeavesAllElseOfThatName)
{
    QmlText qml("Item { id: bar; property int n: x.bar; // bar\n Text { bar: 1; text: `${bar.n} bar` + f({ "
                "bar: bar }) + (n ? bar : 'bar') } }",
                "a.qml");
    renameIds(qml, {{"bar", "gauge"}});
    EXPECT_EQ(qml.text(), "Item { id: gauge; property int n: x.bar; // bar\n Text { bar: 1; text: "
                          "`${gauge.n} bar` + f({ bar: gauge }) + (n ? gauge : 'bar') } }");
    for (const char* id : {"gauge", "f", "Big", "parent", "a b", ""})
        EXPECT_NE(errorOf([&] { checkNewId(qml, id); }), "no error") << id;
}

TEST(QmlEdits, AnIdThatGoesOutOfReachIsRefusedWithTheLineOfItsUse)
{
    const QmlText before("Item {\n    Item { id: a }\n    Item { x: a.x }\n    Repeater { Row {} }\n}",
                         "a.qml");
    QmlText after = before;
    after.move(1, 4);
    EXPECT_THAT(errorOf([&] { checkIdsAfterEdit(before, after); }), HasSubstr(R"(line 3 uses "a")"));
}

TEST(QmlEdits, ValuesAreReadBackAsTheyWereWritten)
{
    const ConditionalValue value = ConditionalValue::of(R"(a?.b ?? f(x ? 1 : 2) ? "?:" : c <= 5 ? 2 : 3)");
    EXPECT_TRUE(value.cases.size() == 2 && value.cases[0].value == R"("?:")" && value.otherwise == "3");
    EXPECT_TRUE(ConditionalValue::of("a ? b ? 1 : 2 : 3").cases.empty());
    const Condition test = Condition::of("(a.b ?? 0) <= -5");
    EXPECT_THAT((std::array{test.operand, test.test, test.value}), ElementsAre("(a.b ?? 0)", "<=", "-5"));
    const FormattedValue text =
        FormattedValue::of(FormattedValue{"f(a, 0)", FormattedValue::Format::Time, "\"%1\" left"}.source());
    EXPECT_TRUE(text.operand == "f(a, 0)" && text.format == FormattedValue::Format::Time &&
                text.wording == "\"%1\" left");
    EXPECT_EQ(FormattedValue::of(R"(qsTr("%1 %2").arg(a).arg(b))").wording, "");
    EXPECT_THAT(RangedValue::of(RangedValue{"a.b", {0, 20, -1, 0.5}, true}.source()).ends,
                ElementsAre(0, 20, -1, 0.5));
}

TEST(Alignment, LinesComeBeforeTheGridAndGapsComeOutEqual)
{
    Snapper snapper(4, 10);
    snapper.addArea({Vec2(100), Vec2(150)});
    EXPECT_EQ(snapper.snap(0, std::array{77.0, 123.0}).shift, 2);
    EXPECT_EQ(snapper.snap(0, std::array{77.0, 113.0}).shift, 3);
    const std::array areas{PixelRect{Vec2(90), Vec2(100)}, PixelRect{Vec2(0), Vec2(10)},
                           PixelRect{Vec2(15), Vec2(35)}};
    EXPECT_THAT(distributedShifts(areas, 1), ElementsAre(0, 0, 25));
    EXPECT_THAT(alignedShifts(areas, {Vec2(0), Vec2(100)}, 0, 0.5), ElementsAre(-45, 45, 25));
}

} // namespace
} // namespace lapidary::test
