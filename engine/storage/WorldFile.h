#pragma once

#include "storage/KeptLevelRows.h"
#include "storage/LoadState.h"
#include "storage/WorldTables.h"

#include <chrono>

namespace lapidary {

/// What a list of worlds shows of one.
struct WorldSummary {
    std::string name;
    /// The id of its game.
    std::string game;
    std::string level;
    std::uint64_t seed = 0;
    std::uint64_t played = 0;
    /// In seconds since 1970.
    std::int64_t savedAt = 0;
    bool hasCheckpoint = false;
    /// A PNG file, or empty.
    std::string thumbnail;
    /// As `WorldFile::identity` gives it.
    std::string identity;
};

/// The file of one world: its latest state, the one before, and its checkpoint. It also keeps the world's
/// Backups. No other WorldFile can open it meanwhile. Failures throw Error. One thread uses it at a time.
class WorldFile {
public:
    static constexpr auto ending = ".world";
    static constexpr std::size_t maxNameBytes = 200;

    /// Which of the two forms of a save with an input tail is loaded.
    enum class Form : std::uint8_t {
        /// The keyframe and its tail, which go on exactly as if the world had never stopped. If the game has
        /// changed, it is the other form.
        Resumable,
        /// The state after the tail.
        AsLeft
    };

    /// Makes the file if there is none; with an empty path, it lives in memory. It repairs a damaged one if
    /// it can.
    explicit WorldFile(const std::filesystem::path& path);
    WorldFile(const WorldFile&) = delete;
    WorldFile& operator=(const WorldFile&) = delete;
    /// Brings the last good copy up to date.
    ~WorldFile();

    // These look into a file without holding it. They throw FileInUse if someone does.
    [[nodiscard]] static WorldSummary peek(const std::filesystem::path& path);
    /// Its latest state as it is stored, or nothing if that is damaged.
    [[nodiscard]] static Value peekState(const std::filesystem::path& path);

    [[nodiscard]] bool isInMemory() const { return m_path.empty(); }
    [[nodiscard]] WorldSummary summary();
    /// Nothing if it has never been saved. `notices` gets a line for each part that is damaged or no longer
    /// fits the game; the rest opens.
    [[nodiscard]] std::optional<LoadedState> load(const Game& game, std::vector<std::string>& notices,
                                                  Form form = Form::Resumable);
    /// In one transaction. It writes only the columns that differ from those that it holds. Before the first
    /// save under changed game data or a new format, it keeps a backup.
    void save(std::span<const Keyframe> keyframes);
    /// Makes the checkpoint the latest state again.
    void restoreCheckpoint();

    /// An id that no other world has, not even a copy under another name. Empty in memory, and until it is
    /// saved.
    [[nodiscard]] std::string identity();

    /// These are written with the next save, or by `saveLabels`.
    void setName(std::string_view name);
    void setThumbnail(std::string png) { m_labels["thumbnail"] = std::move(png); }
    void saveLabels();

    void copyTo(const std::filesystem::path& path);

private:
    using Slot = WorldTables::Slot;

    /// The newest slot whose state is whole.
    [[nodiscard]] Slot chooseSlot(std::vector<std::string>& notices);
    [[nodiscard]] LoadedState loadSlot(Slot slot, const Value& state, const Game& game,
                                       std::vector<std::string>& notices);
    /// Nothing if it is absent or damaged.
    [[nodiscard]] Value stateIn(Slot slot);
    void backUpBefore(std::int64_t digest);
    void writeLatest(const Keyframe& keyframe, const std::optional<EditedColumns>& held);
    void writeResumable(const Keyframe& keyframe);
    void writeState(Slot slot, const Keyframe& keyframe);
    void writeLabels();
    void renewLastGood() noexcept;

    std::filesystem::path m_path;
    /// What opening it has repaired, until `load` tells of it.
    std::vector<std::string> m_repairs;
    std::unique_ptr<WorldTables> m_tables;
    std::map<std::string, Value> m_labels;
    /// The edited columns of its latest state, if they are known.
    std::optional<EditedColumns> m_columns;
    /// Until the first save: the columns as they were loaded, and `LoadedState::restated`.
    EditedColumns m_loadedColumns;
    std::map<ColumnPos, StoredColumn> m_restated;
    Value m_kept;
    KeptLevelRows m_levelRows;
    /// Whether an earlier state has been loaded in place of the latest, which the next save will replace.
    bool m_hasFallenBack = false;
    /// The digest for which a backup has been made, so that a save that keeps failing makes no more.
    std::optional<std::int64_t> m_backedUpFor;
    /// Whether the last good copy is behind the file, and when it is next renewed.
    bool m_isLastGoodStale = false;
    std::chrono::steady_clock::time_point m_lastGoodDue;
};

} // namespace lapidary
