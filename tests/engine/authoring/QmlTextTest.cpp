#include "authoring/screens/Placement.h"
#include "authoring/screens/QmlHighlighting.h"
#include "core/Files.h"
#include "core/Text.h"
#include "engine/Property.h"
#include "support/Games.h"

#include <gmock/gmock.h>

#include <map>

namespace lapidary::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

constexpr auto awkward = R"qml(pragma ComponentBehavior: Bound
import QtQuick // one
import Lapidary.Hud as Stock

/* two { */
Stock.Hud {
    id: root // three
    readonly property list<string> words: ["}", 'a\'{', `${ {a: "`"}.a } }`]
    required property int bare
    signal done(int code)
    x: 1 +
       2 /* four
       } */
    visible: a
        ? /[/}]{2}\//.test(b) : c / d / e
    onDone: if (code)
        go(); else
        stop()
    onXChanged: { const a = {b: 1}; count++ }
    function go(a: var): void { return }
    anchors { left: parent.left; top: parent.top }
    component Bar: Rectangle { color: "red" }
    enum Side { Left, Right }

    Item {}
    Row { spacing: 2; Bar { y: 3 } Bar { onY: {} } }
    Behavior on x { NumberAnimation {} }
    // five
    Text {
        text: "é" // six
        states: [State { name: "a" }, State { name: "b" }]
    }
}
)qml";

/// For each object, its type and those of its bindings that hold no object.
using Meaning = std::vector<std::pair<std::string, std::map<std::string, std::string>>>;

Meaning meaningOf(const QmlText& qml)
{
    Meaning meaning;
    for (const QmlOutline::Object& object : qml.objects()) {
        auto& bindings = meaning.emplace_back(object.type, Meaning::value_type::second_type()).second;
        for (const QmlOutline::Binding& binding : object.bindings)
            bindings[binding.name] = binding.name == "states" ? "" : binding.value;
    }
    return meaning;
}

TEST(QmlText, FindsEachObjectAndWhereEachValueEnds)
{
    const QmlText qml(awkward, "a.qml");
    std::string types;
    for (const QmlOutline::Object& object : qml.objects())
        types += object.type + (object.holder.empty() ? " " : '(' + object.holder + ") ");
    EXPECT_EQ(types, "Stock.Hud Rectangle(component Bar) Item Row Bar Bar Behavior(x) NumberAnimation Text "
                     "State(states) State(states) ");
    EXPECT_EQ(qml[0].bindings.size(), 8);
    EXPECT_EQ(qml[0].valueOf("x"), "1 +\n       2");
    EXPECT_THAT(qml[0].valueOf("visible"), testing::EndsWith("c / d / e"));
    EXPECT_THAT(qml[0].valueOf("onDone"), testing::EndsWith("stop()"));
    EXPECT_EQ(qml[0].valueOf("anchors.top"), "parent.top");
    EXPECT_EQ(qml.objectAt(qml[3].line, 36), 5);
}

TEST(QmlText, NoLayoutOfOursHoldsAPlainRepeater)
{
    for (const char* folder : {"qml", "resources"}) {
        for (const auto& entry : std::filesystem::recursive_directory_iterator(checkoutFolder() / folder)) {
            if (extensionOf(entry) != ".qml")
                continue;
            const QmlOutline qml(readFile(entry, 1), pathText(entry));
            for (const QmlOutline::Object& object : qml.objects)
                EXPECT_FALSE(object.type == "Repeater" && object.parent &&
                             qml.objects[*object.parent].type.ends_with("Layout"))
                    << entry << ':' << object.line << ": use LayoutRepeater";
        }
    }
}

TEST(QmlText, AnEditChangesWhatItNamesAndNoCommentOrOtherCode)
{
    checkProperty(60, 25, [](Random& random, int size) -> std::string {
        QmlText qml(awkward, "a.qml");
        Meaning wanted = meaningOf(qml);
        for (int step = 0; step < size; ++step) {
            const std::size_t object = random.next() % wanted.size();
            const std::string name =
                std::array{"x", "y", "text", "anchors.left", "visible", "spacing"}[random.next() % 6];
            const std::string value = std::array{"7", "\"a; }\"", "b ? c : d", "f(1) / 2"}[random.next() % 4];
            const auto callback = random.next() % 5;
            if (callback == 0) {
                qml.unset(object, name);
                wanted[object].second.erase(name);
            } else if (callback == 1) {
                const std::size_t added = qml.add(object, "New {\n    z: 1\n}", random.next() % 2 == 0);
                wanted.insert(wanted.begin() + static_cast<std::ptrdiff_t>(added), {"New", {{"z", "1"}}});
                if (qml[added].parent != object)
                    return "it was added elsewhere in\n" + qml.text();
            } else {
                qml.set(object, name, value);
                wanted[object].second[name] = value;
            }
            if (meaningOf(qml) != wanted)
                return "step " + std::to_string(step) + " gave\n" + qml.text();
        }
        for (const char* kept : {"// one", "/* two { */", "// three", "/* four\n       } */", "// five",
                                 "// six", "function go(a: var): void { return }"}) {
            if (qml.text().find(kept) == std::string::npos)
                return std::string(kept) + " is gone from\n" + qml.text();
        }
        return {};
    });
}

TEST(QmlText, WritesAsAPersonWouldAndTakesItBackWithoutATrace)
{
    const std::string before = "import QtQuick\n\nItem {\n\tx: 1 // why\n\n\tRow {}\n}\n";
    QmlText qml(before, "a.qml");
    qml.set(0, "y", "2");
    const std::size_t added = qml.add(0, qml.use("QtQuick", "Text") + " { z: 3 }");
    qml.set(added, "id", qml.freeId("x"));
    EXPECT_EQ(qml.text(),
              "import QtQuick\n\nItem {\n\tx: 1 // why\n\ty: 2\n\n\tRow {}\n\n\tText { id: x2; z: 3 }\n}\n");
    for (const char* bad : {"1; z: 2", "1 +", "\"open", "1 } Item {"})
        EXPECT_THROW(qml.set(0, "y", bad), Error) << bad;
    qml.remove(added);
    qml.unset(0, "y");
    EXPECT_EQ(qml.text(), before);
    EXPECT_EQ(QmlText(awkward, "a.qml").use("Lapidary.Hud", "HudText"), "Stock.HudText");
}

TEST(QmlText, AnyPartOfAFileIsReadOrRefusedByItsLine)
{
    const std::string whole = awkward;
    for (std::size_t length = 0; length + 1 < whole.size(); ++length)
        EXPECT_THAT(errorOf([&] { return QmlText(whole.substr(0, length), "a.qml"); }),
                    testing::ContainsRegex("^a.qml:[0-9]+: "))
            << length;
    std::string deep;
    for (int level = 0; level < 100'000; ++level)
        deep += "A{";
    EXPECT_THAT(errorOf([&] { return QmlText(deep, "a.qml"); }), HasSubstr("nested more than 100 deep"));
}

TEST(Placement, AnItemKeepsItsPlaceUnderOtherAnchorsAndMovesByThem)
{
    QmlText qml("Item { anchors.centerIn: parent }", "a.qml");
    ItemPlace place{{150, 90}, {100, 20}, {400, 200}, 2, false, true};
    for (const PropertyEdit& edit : reanchor(qml[0], place, 0, Anchoring::End))
        edit.value.empty() ? qml.unset(0, edit.name) : qml.set(0, edit.name, edit.value);
    EXPECT_EQ(qml.text(), "Item { anchors.verticalCenter: parent.verticalCenter; anchors.right: "
                          "parent.right; anchors.rightMargin: 75 * Theme.scale }");
    place.isCentred = false;
    std::vector<std::string> shifts;
    for (const Shift& shift : shiftsOf(qml[0], place, {0, 4}, {10, 4}))
        shifts.push_back(shift.name + ' ' + numberText(shift.by));
    EXPECT_THAT(shifts, ElementsAre("anchors.rightMargin -10", "width 10", "anchors.verticalCenterOffset 4"));
}

TEST(QmlText, HighlightingFollowsTheTokensFromLineToLine)
{
    bool inComment = false;
    const auto styled = [&](std::string_view line) {
        static constexpr std::array names{"comment", "key", "text", "number", "keyword", "type"};
        const QmlHighlighting highlighting(line, inComment);
        inComment = highlighting.endsInComment;
        std::string all;
        for (const QmlHighlighting::Span& span : highlighting.spans)
            all += std::string(names.at(static_cast<std::size_t>(span.style))) + '<' +
                   std::string(line.substr(span.begin, span.end - span.begin)) + '>';
        return all;
    };
    EXPECT_EQ(styled(R"(Label { font.bold: a ? b : true; text: "// é" } // /* c)"),
              R"(type<Label>key<font>key<.>key<bold>keyword<true>key<text>text<"// é">comment<// /* c>)");
    EXPECT_EQ(styled("x: 1.5 / 2 /* open"), "key<x>number<1.5>number<2>comment</* open>");
    EXPECT_EQ(styled(""), "");
    EXPECT_EQ(styled("/ Still: 1"), "comment</ Still: 1>");
    EXPECT_EQ(styled("shut */y: /a\"b/"), "comment<shut */>key<y>text</a\"b/>");
    EXPECT_EQ(styled("text: 'being typed"), "key<text>text<'being typed>");
    EXPECT_EQ(styled("z: `open"), "key<z>");
    EXPECT_FALSE(inComment);
}

} // namespace
} // namespace lapidary::test
