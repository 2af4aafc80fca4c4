#include "authoring/screens/QmlTokens.h"
#include "authoring/screens/TextLines.h"
#include "core/Random.h"
#include "e2e/Designing.h"
#include "platform/GameLocation.h"

#include <QLibraryInfo>
#include <QProcess>
#include <QRegularExpression>

namespace lapidary::test {
namespace {

constexpr auto unevenScreen = R"(// A header.
import QtQuick
import QtQuick.Layouts
import Lapidary.Controls
import Lapidary.Facets as F
import Lapidary.Theme

Item {
    id: root

    /* A block,
       over two lines. */
    function caption(count: int): string { return `${count} of ${stats.maxHealth}`; }

    F.PlayerStats { id: stats } // at the end of a line

    // Above the panel.
    Panel {
        id: panel
        anchors { left: parent.left; top: parent.top; margins: 40 } // after a group
        width: 300; height: 160

        Label { id: title; x: 10; y: 10; text: root.caption(stats.health) }
        Meter { anchors.top: title.bottom; anchors.left: title.left; width: parent.width - 20; value: 0.5 } // under the title
    }
    Rectangle { id: dot; anchors.left: panel.right; y: 60; width: 30; height: width; color: "red" }
    Row { x: 500; y: 100; Label { text: "one" } Label { text: "two" /* within */ } }
    ColumnLayout {
        x: 800; y: 200
        width: 300

        // The first button.
        Button { Layout.fillWidth: true; text: "Go"; onClicked: F.Shell.back() }
        Toggle {
            text: "A toggle" // why not
            visible: Theme.showsFocus
                     || stats.dead
        }
    }
    Column {
        x: 100; y: 400

        Repeater {
            model: 2

            Row {
                id: line

                required property int index

                // In a row.
                Label { text: line.index.toString() }
                Rectangle { width: 40; height: 20 }
            }
        }
    }
    Image { x: 600; y: 500; width: 64; height: 64; source: "../assets/images/coin.png" }
}
)";

/// The comments of a text, each with its blanks evened out.
QStringList commentsOf(const std::string& text)
{
    static const QRegularExpression comment(QStringLiteral(R"(//[^\n]*|/\*.*?\*/)"),
                                            QRegularExpression::DotMatchesEverythingOption);
    QStringList comments;
    std::size_t done = 0;
    for (const QmlToken& token : qmlTokens(text, {})) {
        for (const QRegularExpressionMatch& match :
             comment.globalMatch(QString::fromStdString(text.substr(done, token.begin - done))))
            comments << match.captured().simplified();
        done = token.end();
    }
    return comments;
}

/// The objects of `before` that an edit of `selected` had no business with, and whose text it has changed.
/// Only one container, with what that lies in, may have gained something.
std::string strayChanges(const QmlText& before, const std::set<std::size_t>& selected,
                         const std::string& after)
{
    std::optional<std::size_t> container;
    for (std::size_t object = 0; object < before.objects().size(); ++object) {
        const std::string source =
            before.text().substr(before[object].begin, before[object].end - before[object].begin);
        const auto concerns = [&](std::size_t chosen) {
            return before.isWithin(object, chosen) || before.isWithin(chosen, object) ||
                   (before[chosen].find("id") &&
                    source.find(before[chosen].valueOf("id")) != std::string::npos);
        };
        if (after.find(source) != std::string::npos || std::ranges::any_of(selected, concerns))
            continue;
        // A panel that fits itself round one item puts that into a column with a second.
        if (container && before[*container].bareType() == "HudPanel" && before.isWithin(object, *container))
            continue;
        if (container && !before.isWithin(object, *container))
            return "changed: " + source;
        container = object;
        for (const QmlOutline::Binding& binding : before[object].bindings) {
            if (before.childrenOf(object, binding.name).empty() &&
                after.find(binding.value) == std::string::npos)
                return "lost: " + binding.name + " of " + source;
        }
    }
    return {};
}

class RandomDesigning : public Designing, public testing::WithParamInterface<const char*> {
protected:
    template <typename T>
    T anyOf(const QList<T>& all)
    {
        return all[random.below(static_cast<int>(all.size()))];
    }
    int anyRow(const char* list)
    {
        return random.below(std::max(1, bench().rows(QLatin1String(list))->count()));
    }
    /// Mostly on an item.
    Vec2 anyPoint()
    {
        const QRectF area = state().areaOf(anyRow("entities"));
        return area.isEmpty() || area.width() > 1000 ? onCanvas(random.below(1280), random.below(720))
                                                     : onCanvas(area.center().x(), area.center().y());
    }

    std::string setAnyField()
    {
        bench().run(QLatin1String(random.below(4) == 0 ? "screen.page.animation" : "screen.page.properties"));
        const int index = std::max(1, anyRow("inspector"));
        const QVariantMap row = bench().rows(QStringLiteral("inspector"))->all().value(index);
        const QString kind = row[QStringLiteral("kind")].toString();
        const QString label = row[QStringLiteral("label")].toString();
        const QStringList choices = row[QStringLiteral("choices")].toStringList();
        QString value = kind == u"flag"   ? QLatin1String(random.below(2) == 0 ? "true" : "false")
                        : kind == u"text" ? QStringLiteral("word%1").arg(random.below(99))
                                          : QString::number(1 + random.below(90));
        value = choices.isEmpty() ? value : anyOf(choices);
        // What is typed as code, and what any property is added for, are the user's own business.
        if (!label.contains(u'ƒ') && label != u"Add a property")
            bench().setField(QStringLiteral("inspector"), index, label, value);
        return (label + u'=' + value).toStdString();
    }

    /// Returns what it has done. `selected` becomes what that was done to.
    std::string editAtRandom(std::set<std::size_t>& selected)
    {
        static const QStringList commands =
            QStringLiteral("edit.copy edit.copy edit.paste edit.paste edit.cut edit.duplicate edit.delete "
                           "edit.nudgeLeft arrange.alignLeft arrange.alignMiddle "
                           "arrange.distributeDown arrange.wrapInRow arrange.wrapInGrid arrange.wrapInPanel "
                           "arrange.raise arrange.lower arrange.makePart")
                .split(u' ');
        const QString outline = QStringLiteral("entities");
        bench().pick(outline, anyRow("entities"));
        for (int more = random.below(5) - 2; more > 0; --more)
            bench().toggle(outline, anyRow("entities"));
        selected = state().selection;
        switch (random.below(8)) {
        case 0: {
            bench().run(QStringLiteral("screen.page.properties"));
            const Vec2 at = anyPoint();
            const int swatch = anyRow("swatches");
            bench().dropSwatch(swatch, {at.x, at.y});
            return "drop of swatch " + std::to_string(swatch);
        }
        case 1:
            if (!selected.empty())
                bench().drag(outline, static_cast<int>(*selected.begin()), anyRow("entities"),
                             random.below(3));
            return "drag in the outline";
        case 2: {
            const Vec2 to = anyPoint();
            bench().point({Pointer::Kind::Press, anyPoint(), Pointer::Button::Left});
            bench().point({Pointer::Kind::Move, to});
            selected = state().selection;
            bench().point({Pointer::Kind::Release, to, Pointer::Button::Left});
            return "drag on the canvas";
        }
        case 3:
        case 4:
        case 5:
            return setAnyField();
        default:
            const QString command = anyOf(commands);
            bench().run(command);
            return command.toStdString();
        }
    }

    void answerAnyQuestion(int step)
    {
        if (bench().state().question == u"Make a part")
            bench().setField(QStringLiteral("question"), 0, QStringLiteral("Name"),
                             QStringLiteral("Piece%1").arg(step));
        bench().answer(0);
        bench().answer(-1);
    }

    /// The comments that an edit has lost, but for those within what it was to remove or replace.
    QStringList lostComments(const QmlText& before, const std::set<std::size_t>& selected,
                             const std::string& done, int step)
    {
        const std::optional part =
            bytesOnDisk(game / ("screens/parts/Piece" + std::to_string(step) + ".qml"));
        QStringList kept = commentsOf(source()) + commentsOf(part.value_or(""));
        for (const std::size_t object :
             isAmong(done, " edit.cut edit.delete ") ? selected : std::set<std::size_t>())
            kept += commentsOf(before.sourceOf(object));
        QStringList lost = commentsOf(before.text());
        lost.removeIf([&](const QString& comment) { return kept.removeOne(comment); });
        return lost;
    }

    std::string lintOf(const std::vector<std::string>& texts)
    {
        QStringList arguments{QStringLiteral("-I"), fromPath(supportFolder() / "qml")};
        for (std::size_t index = 0; index < texts.size(); ++index) {
            arguments << fromPath(game / ("screens/Step" + std::to_string(index) + ".qml"));
            writeFileAtomically(toPath(arguments.back()), texts[index]);
        }
        for (const std::filesystem::path& part : filesOfGame(game / "screens/parts"))
            arguments << fromPath(part);
        QProcess qmllint;
        qmllint.start(QLibraryInfo::path(QLibraryInfo::BinariesPath) + QStringLiteral("/qmllint"), arguments);
        return qmllint.waitForFinished(-1) && qmllint.exitCode() == 0
                   ? ""
                   : qmllint.readAllStandardError().left(4000).toStdString();
    }

    /// LAPIDARY_SEED picks other edits.
    Random random{Hasher::of(std::string(GetParam()), qEnvironmentVariableIntValue("LAPIDARY_SEED"))};
    std::filesystem::path game = tiny.folder.path() / "village";
};

TEST_P(RandomDesigning, EditsCompilePassQmllintKeepAllElseAndUndoToTheSameBytes)
{
    std::filesystem::copy(supportFolder() / "templates/village", game,
                          std::filesystem::copy_options::recursive);
    writeFileAtomically(game / "screens/Uneven.qml", unevenScreen);
    edit(game, std::string("screens/") + GetParam() + ".qml");
    std::vector texts{source()};
    for (int step = 0; texts.size() <= 40; ++step) {
        ASSERT_LT(step, 400) << "most edits are refused";
        const QmlText before = *state().outline;
        std::set<std::size_t> selected;
        const std::string done = editAtRandom(selected);
        answerAnyQuestion(step);
        if (source() == before.text())
            continue;
        SCOPED_TRACE(done + " made\n" + source() + "of\n" + before.text());
        ASSERT_EQ(textOf(studio->designer().faults()), "");
        ASSERT_THAT(
            textOf(preview().warnings()),
            testing::Not(testing::ContainsRegex("ReferenceError|[Cc]annot (anchor|specify|open[^\n]*coin)")));
        ASSERT_THAT(lostComments(before, selected, done, step), testing::IsEmpty());
        ASSERT_EQ(strayChanges(before, selected, source()), "");
        texts.push_back(source());
    }
    for (auto text = texts.rbegin() + 1; text != texts.rend(); ++text) {
        bench().run(QStringLiteral("edit.undo"));
        ASSERT_EQ(source(), *text);
    }
    EXPECT_EQ(bench().editor()->revision()->files().begin()->second, readFile(bench().editor()->path(), 1));
    studio.reset();
    EXPECT_EQ(lintOf(texts), "");
}

INSTANTIATE_TEST_SUITE_P(Screens, RandomDesigning, testing::Values("Uneven", "Hud", "Shop"));

} // namespace
} // namespace lapidary::test
