#include "e2e/Monkey.h"

#include "content/NewGame.h"
#include "e2e/Editing.h"
#include "platform/GameLocation.h"

#include "support/EditorHarness.h"
#include <QDir>
#include <QPointer>
#include <QScopedValueRollback>

namespace lapidary::test {
namespace {

void expectNoHiddenFocus(const QQuickWindow& window)
{
    if (const QQuickItem* focus = window.activeFocusItem()) {
        EXPECT_TRUE(focus->isVisible()) << "keys go to a hidden " << focus->metaObject()->className();
    }
}

class ShellMonkey : public ShellFixture, public testing::WithParamInterface<const char*> {};

/// A warning of Qt's or QML's fails any test.
TEST_P(ShellMonkey, NothingBreaksAndTheWorldIsSaved)
{
    const std::filesystem::path world = home.path() / "a.world";
    open({.game = openGame(wildlandsFolder().parent_path() / GetParam()),
          .start = StartOptions(),
          .worldFile = world,
          .windowSize = QSize(800, 450)});
    // Quitting would end every later event loop of this process.
    Monkey monkey(QStringLiteral("W A S D E Q F C L 1 2 5 F3 F12 Esc PgUp PgDown").split(u' '),
                  {QStringLiteral("Quit"), QStringLiteral("Beenden"), QStringLiteral("Edit"),
                   QStringLiteral("Bearbeiten")},
                  static_cast<int>(std::strlen(GetParam())));
    std::set<QString> screens;
    for (int step = 0; step < Monkey::steps() && !HasFailure(); ++step) {
        monkey.act(window());
        settle();
        expectNoHiddenFocus(window());
        screens.insert(shell->route().screen);
        EXPECT_FALSE(shell->failure());
    }
    ASSERT_FALSE(HasFailure()) << monkey.recent();
    EXPECT_GT(screens.size(), 1);
    shell->finish();
    std::vector<std::string> notices;
    EXPECT_TRUE(WorldFile(world).load(*loadGame(wildlandsFolder().parent_path() / GetParam()), notices));
    EXPECT_THAT(notices, testing::IsEmpty());
}

INSTANTIATE_TEST_SUITE_P(Games, ShellMonkey, testing::Values("wildlands", "barrage"));

class EditorMonkey : public Editing, public testing::WithParamInterface<std::pair<const char*, const char*>> {
protected:
    /// Until the work that a step has started is done.
    void rest()
    {
        // Packing and filming take long, and have tests of their own.
        if (!bench().state().busy.isEmpty() &&
            bench().state().busy.contains(QRegularExpression(QStringLiteral("^(Pack|Export)"))))
            bench().cancelWork();
        EXPECT_TRUE(eventually([&] { return bench().state().busy.isEmpty(); }));
        if (studio->playtest()) {
            studio->playtest()->post(shell::Quit{});
            EXPECT_TRUE(eventually([&] { return !studio->playtest(); }));
        }
        if (QWindow* manual = QGuiApplication::focusWindow(); manual && manual->objectName() == u"manual") {
            manual->close();
            studio->window().requestActivate();
        }
        settle();
    }

    void dismiss()
    {
        for (int left = 20; left > 0 && !bench().state().question.isEmpty(); --left)
            bench().answer(-1);
        rest();
    }

    Document* bringUp(const std::filesystem::path& file)
    {
        bench().open(file);
        rest();
        dismiss();
        return bench().document() && bench().document()->path() == file ? bench().document() : nullptr;
    }

    /// From now on, notes the revision that each new edit of a document makes.
    void watch(Document& document)
    {
        QUndoStack& history = document.history();
        if (m_made[document.path()].history == &history)
            return;
        const auto note = [this, &document, &history] {
            // A history that is destroyed first empties itself.
            if (!m_isComparing && history.count() > 0 && history.index() == history.count()) {
                std::vector<Revision>& revisions = m_made[document.path()].revisions;
                revisions.resize(static_cast<std::size_t>(history.count()));
                revisions.push_back(document.editor().revision());
            }
        };
        m_made[document.path()] = {&history,
                                   std::vector<Revision>(static_cast<std::size_t>(history.index()))};
        m_made[document.path()].revisions.push_back(document.editor().revision());
        m_watches.push_back(QObject::connect(&history, &QUndoStack::indexChanged, note));
    }

    void stopWatching()
    {
        for (const QMetaObject::Connection& connection : m_watches)
            QObject::disconnect(connection);
    }

    /// Undoes and redoes each step, and compares the files with those that the step first made.
    void expectEachStepRestored(Document& document)
    {
        QUndoStack& history = document.history();
        const Made& made = m_made[document.path()];
        const int present = history.index();
        const QScopedValueRollback comparing(m_isComparing, true);
        for (int walk = -history.count(); walk <= history.count(); ++walk) {
            const auto index = static_cast<std::size_t>(std::abs(walk));
            history.setIndex(std::abs(walk));
            if (made.history == &history && index < made.revisions.size() && made.revisions[index]) {
                EXPECT_TRUE(document.editor().revision()->edited() == made.revisions[index]->edited())
                    << document.path() << " at step " << index << ", " << history.undoText().toStdString();
                ++stepsCompared;
            }
        }
        history.setIndex(present);
    }

    /// All the way back and forth through its history, and then to the disk and back.
    void expectNothingLost(const std::filesystem::path& file)
    {
        Document* document = bringUp(file);
        ASSERT_TRUE(document) << file << " does not open";
        const UnsavedFiles edited = document->editor().revision()->edited();
        expectEachStepRestored(*document);
        EXPECT_EQ(document->editor().revision()->edited(), edited) << file;
        const bool wasModified = document->isModified();
        bench().press(Qt::Key_S, Qt::ControlModifier);
        rest();
        EXPECT_FALSE(document->isModified()) << file << bench().state().questionText.toStdString();
        if (wasModified) {
            EXPECT_EQ(readFile(file, maxLevelMiB), edited.at(file)) << file;
        }
    }

    int stepsCompared = 0;

private:
    struct Made {
        QPointer<QUndoStack> history;
        /// By index in the history. Null where it was made before the watch began.
        std::vector<Revision> revisions;
    };

    std::map<std::filesystem::path, Made> m_made;
    std::vector<QMetaObject::Connection> m_watches;
    bool m_isComparing = false;
};

TEST_P(EditorMonkey, NothingBreaksAndNoEditIsLost)
{
    const auto [source, first] = GetParam();
    const std::filesystem::path game = std::filesystem::canonical(home.path()) / "games/game";
    makeFolder(game.parent_path());
    createGame(wildlandsFolder().parent_path() / source, game, "Game", supportFolder());
    Random random(3);
    writeAutoLayerMap(game, 20, 12, random);
    writeFileAtomically(game / "levels/land.world",
                        R"({"maps": [{"fileName": "auto.tmx", "x": 0, "y": 0}]})");
    const QString before = QDir::currentPath();
    QDir::setCurrent(fromPath(home.path()));
    const auto goBack = qScopeGuard([&] { QDir::setCurrent(before); });
    edit(game, first);
    Monkey monkey(QStringLiteral("A B C E F G J L M N P R S T U V X Z K I 1 2 3 7 Shift+B Shift+E Shift+K "
                                 "Shift+M Shift+R Shift+S Ctrl+B Ctrl+Z Ctrl+Z Ctrl+Y Ctrl+C Ctrl+X "
                                 "Ctrl+V Ctrl+D Ctrl+A Ctrl+S Ctrl+W Ctrl+P Ctrl+Tab F2")
                      .split(u' '),
                  {QStringLiteral("Browse…"), QStringLiteral("Bring a file in…"), QStringLiteral("Discard")},
                  static_cast<int>(std::strlen(first)));
    // The last state of each document that had changes when it was last in front.
    std::map<std::filesystem::path, Revision> unsaved;
    std::set<Revision> states;
    watch(*bench().document());
    const auto unwatch = qScopeGuard([this] { stopWatching(); });
    // It goes on until there is an edit to compare, which few steps may lack.
    const auto hasEdited = [&] {
        return std::ranges::any_of(unsaved, [](const auto& entry) { return entry.second != nullptr; });
    };
    for (int step = 0;
         (step < Monkey::steps() || (!hasEdited() && step < 5 * Monkey::steps())) && !HasFailure(); ++step) {
        monkey.act(studio->window());
        rest();
        expectNoHiddenFocus(window());
        if (Document* document = bench().document()) {
            watch(*document);
            states.insert(document->editor().revision());
            unsaved[document->path()] = document->isModified() ? document->editor().revision() : nullptr;
        }
        if (step % 25 == 24) {
            dismiss();
            bringUp(game / first);
        }
    }
    ASSERT_FALSE(HasFailure()) << monkey.recent();
    EXPECT_GT(states.size(), 1);
    dismiss();
    for (const auto& [file, revision] : unsaved) {
        if (!std::filesystem::exists(file))
            continue; // renamed or deleted, which asks to save it first
        const bool wasSaved = revision && readFile(file, maxLevelMiB) == revision->edited().at(file);
        // A map whose rules have layers to paint is modified as soon as it opens.
        if (Document* document = revision && !wasSaved ? bringUp(file) : nullptr) {
            EXPECT_TRUE(document->history().count() > 0 ||
                        document->editor().revision()->edited() == revision->edited())
                << document->path() << " has lost its edits";
        }
        expectNothingLost(file);
    }
    EXPECT_GT(stepsCompared, 0);
}

INSTANTIATE_TEST_SUITE_P(
    Documents, EditorMonkey,
    testing::Values(std::pair("blank", "levels/meadow.json"), std::pair("blank", "levels/village.tmx"),
                    std::pair("blank", "levels/auto.tmx"), std::pair("blank", "levels/land.world"),
                    std::pair("blank", "assets/tilesets/plain.tsx"),
                    std::pair("blank", "timelines/title.json"), std::pair("blank", "screens/Hud.qml"),
                    std::pair("barrage", "achievements.json"),
                    std::pair("../templates/village", "dialogues/mara.yarn"),
                    std::pair("../templates/village", "theme.json"),
                    std::pair("../templates/platformer", "levels/hills.tmx"),
                    std::pair("../templates/demolition", "prefabs/plank.json")));

} // namespace
} // namespace lapidary::test
