#pragma once

#include "authoring/document/FileChanges.h"
#include "authoring/document/Panels.h"
#include "core/Task.h"
#include "tiles/MapCamera.h"

#include "sim/Event.h"
#include <any>

namespace lapidary {

struct Snapshot;
class WorkerPool;

/// The loudest sample of each short slice of a sound, from 0 to 255.
struct Waveform {
    static constexpr double peaksPerSecond = 200;
    std::vector<std::uint8_t> peaks;
};

/// The roots of some maps, tilesets and files of rules.
using TiledRoots = std::map<std::filesystem::path, NodeRef>;

/// One state of a document. It never changes, it shares what it can with the states before it, and it is safe
/// on any thread. So an edit is applied and reverted by going from one to another.
class Contents {
public:
    Contents() = default;
    Contents(const Contents&) = default;
    Contents& operator=(const Contents&) = default;
    virtual ~Contents() = default;

    /// All the files that it is stored in. What is unchanged since it was read has the bytes that it had.
    virtual UnsavedFiles files() const = 0;
    /// The document's own file, and those of its other files that it has changed.
    virtual UnsavedFiles edited() const { return files(); }
    /// The other files that it was read from.
    virtual FileHashes sources() const { return {}; }
    /// The Tiled files that it holds, which other documents may hold too. Unless `all`, only those that it
    /// has changed.
    virtual TiledRoots tiledRoots(bool /*all*/) const { return {}; }
};
using Revision = std::shared_ptr<const Contents>;

/// What the editors of one game share. The workbench fills it in.
struct EditorContext {
    /// Absolute.
    std::filesystem::path folder;
    WorkerPool* workers = nullptr;
    /// The game with the unsaved edits, as far as its faults allow. Never null.
    std::shared_ptr<const Game> game = {};
    /// The same with the unsaved levels too, which `game` may lag behind. Null until it has been read.
    std::shared_ptr<const Game> latest = {};
    /// Whether `game` has faults, and so cannot be simulated.
    bool hasFaults = false;
    std::any clipboard = {};
    /// The game's files in order, as they were when last listed, so that a panel need not walk the disk.
    std::vector<std::filesystem::path> files = {};

    std::function<void(Question)> ask = {};
    /// Shows a line in the status bar.
    std::function<void(const std::string&)> tell = {};
    /// Changes files that are no part of the document, as one step that can be taken back.
    std::function<void(const std::string& name, const FileChanges&)> changeFiles = {};
    /// Brings `game` up to date with the files at once.
    Callback rereadGame = {};
    /// Opens a file in a tab.
    std::function<void(const std::filesystem::path&)> open = {};
    /// The root of a Tiled file as an open document has it, or null.
    std::function<NodeRef(const std::filesystem::path&)> openRoot = {};
    /// Asks for a new name for a thing, such as a `block`.
    std::function<void(const std::string& subject, const std::string& name)> rename = {};
    /// What the open documents hold that the disk does not.
    std::function<UnsavedFiles()> unsaved = {};
    /// An editor that has changed by itself calls this to have its panels described again.
    Callback refresh = {};
    /// The waveform of a sound file. It is null until that has been read, and the canvas is then drawn again.
    std::function<std::shared_ptr<const Waveform>(const std::filesystem::path&)> waveformOf = {};
    /// Scrolls the text pane to a line.
    std::function<void(int)> showLine = {};
    /// The same, and gives it the focus.
    std::function<void(int)> enterLine = {};
    /// Opens the editor's context menu at the pointer.
    Callback showMenu = {};

    [[nodiscard]] const Game& latestGame() const { return latest ? *latest : *game; }
};

struct Pointer {
    enum class Kind : std::uint8_t { Move, Press, Release, Wheel, Leave };
    enum class Button : std::uint8_t { None, Left, Right, Middle };

    Kind kind = Kind::Move;
    Vec2 at{0};
    /// The one that went down or up.
    Button button = Button::None;
    bool shift = false;
    bool control = false;
    /// In notches, away from the user.
    double wheel = 0;
    /// Whether it is over the sheet under the canvas, and in its points.
    bool onSheet = false;
    /// Whether this press is the second of a double click.
    bool isDouble = false;
};

/// The camera of a voxel scene. Angles are in degrees.
struct EyePose {
    static constexpr double fieldOfView = 55;

    Vec3 eye{};
    double yaw = 0;
    double pitch = 0;
};

/// What the game's renderer is to draw on a canvas.
struct CanvasView {
    static constexpr int radius = 9;

    /// Null for none.
    std::shared_ptr<const Snapshot> snapshot = {};
    EyePose pose = {};
    double fieldOfView = EyePose::fieldOfView;
    /// A tile map to draw in place of the snapshot's blocks.
    std::shared_ptr<const TileMap> map = {};
    MapCamera camera = {};
    /// Particles to add, sounds to play and achievements to toast.
    std::vector<Effect> effects = {};
    /// Whether it is still loading or moving, and whether it goes on changing by itself.
    bool moving = false;
    bool animated = false;
    /// Identifies the terrain. When it differs, the scene is rebuilt.
    const void* ground = nullptr;
    /// Whether the snapshot has only the flat elements of a timeline to show.
    bool flat = false;
    /// The interpolation factor, from 0 at the tick before the snapshot's to 1 at that one.
    double share = 1;
    /// Whether the snapshot's player is seen from outside.
    bool isDetached = false;
    /// With this, the canvas shows that screen of the game.
    std::string screen = {};
    /// With this, the view has so many points whatever the canvas's size, and is scaled to the overlay's
    /// stage.
    std::optional<Vec2> size = std::nullopt;
};

/// What is remembered of a document from one run of the editor to the next.
struct EditorView {
    /// The id of the tool in hand.
    std::string tool = {};
    /// Numbers that mean something to its editor alone.
    std::vector<double> camera = {};
};

struct Playtest {
    /// The level to start in, or empty for the game's first.
    std::string level = {};
    std::optional<Vec3> position = std::nullopt;
    std::optional<double> yaw = std::nullopt;
    /// A timeline to start with.
    std::string timeline = {};
    /// An achievement to pin to the HUD.
    std::string achievement = {};
    /// In place of all that: the bytes of a replay to watch.
    std::string replay = {};
    /// A screen to open over the game, and files that stand in for the game's.
    std::string screen = {};
    UnsavedFiles files = {};
};

/// The settings of a timeline's export.
struct FilmPlan {
    int width = 1280;
    int height = 720;
    double fps = 30;
    /// The range to export, in seconds with its loops unrolled.
    double from = 0;
    double until = 0;
    /// The time of a single image.
    double moment = 0;
};

/// An open document of some kind, with its tools. It has no Qt: the workbench shows what it describes, and
/// keeps the history of what it commits.
class Editor {
public:
    struct Edit {
        std::string name;
        Revision before;
        Revision after;
        /// Whether it merges with an edit of the same name just before it, as typing does.
        bool merges = false;
    };

    /// The context must outlive it.
    Editor(EditorContext& context, std::filesystem::path path, Revision revision)
        : m_context(&context), m_path(std::move(path)), m_revision(std::move(revision))
    {
    }
    Editor(const Editor&) = delete;
    Editor& operator=(const Editor&) = delete;
    virtual ~Editor() = default;

    const std::filesystem::path& path() const { return m_path; }
    const Revision& revision() const { return m_revision; }
    /// Goes to another revision, as undo does. Any stroke in progress is dropped.
    void restore(Revision revision)
    {
        m_revision = std::move(revision);
        cancel();
        follow();
    }
    /// Called after each edit.
    std::function<void(const Edit&)> committed;

    /// The QML type in Lapidary.Editor that it is shown in.
    virtual const char* canvas() const = 0;
    /// Whether its edits can change what other documents are drawn with.
    virtual bool definesThings() const { return false; }
    virtual void describe(Panels& panels) = 0;

    /// What the renderer draws, if the canvas has a view.
    virtual CanvasView view(double /*seconds*/) { return {}; }
    virtual Overlay overlay() { return {}; }
    virtual void point(const Pointer& /*pointer*/) {}
    /// Moves the camera right, up and forward, each from -1 to 1, by the keys that are held.
    virtual void steer(const Vec3& /*way*/) {}
    /// Drops any stroke in progress.
    virtual void cancel() {}
    virtual void lookFrom(const EyePose& /*pose*/) {}
    void resize(const Vec2& size) { m_size = glm::max(size, 1.0); }

    /// The drawing of the sheet under the canvas, if it has one, at this size.
    virtual Overlay sheet(const Vec2& /*size*/) { return {}; }
    /// The export settings, if the document can be exported as a video.
    virtual std::optional<FilmPlan> film() { return {}; }

    /// The text, if the canvas has a text pane.
    virtual std::string text() const { return {}; }
    virtual void type(const std::string& /*text*/) {}
    /// The completions for this start of the text, each with its description.
    virtual std::vector<std::pair<std::string, std::string>> complete(const std::string& /*before*/)
    {
        return {};
    }

    /// Shows what a line of its file stands for.
    virtual void reveal(int /*line*/) {}
    /// Puts another file in the place of a missing one.
    virtual void relink(const std::string& /*missing*/, const std::filesystem::path& /*found*/) {}
    /// Takes a file that was dropped at a point of the canvas, or returns false.
    virtual bool adopt(const std::filesystem::path& /*file*/, const Vec2& /*at*/) { return false; }
    /// Takes in the changes that another document has made to files which this one holds too.
    virtual void share(const TiledRoots& /*roots*/) {}
    virtual EditorView viewState() const { return {}; }
    virtual void restoreView(const EditorView& /*view*/) {}
    virtual Playtest playtest() { return {}; }

    /// Commits a new revision as an edit that can be undone.
    void commit(const std::string& name, Revision after, bool merges = false)
    {
        const Edit edit{name, std::exchange(m_revision, after), std::move(after), merges};
        follow();
        if (committed && !m_isBatching)
            committed(edit);
    }
    /// Makes all that some work commits one edit. If it throws, nothing has changed.
    void batch(const std::string& name, const Callback& work);

    EditorContext& context() const { return *m_context; }
    const Game& game() const { return *m_context->game; }
    const Vec2& size() const { return m_size; }
    /// The document's name in the game: its path within its folder, without the extension.
    std::string nameInGame() const;

protected:
    /// Is called whenever the revision has changed.
    virtual void follow() {}

private:
    EditorContext* m_context;
    std::filesystem::path m_path;
    Revision m_revision;
    Vec2 m_size{1};
    bool m_isBatching = false;
};

} // namespace lapidary
