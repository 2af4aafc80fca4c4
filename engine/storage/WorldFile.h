#pragma once

#include "sim/Keyframe.h"
#include "storage/Database.h"
#include "storage/Placeholders.h"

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
};

/// The file of one world: its latest state, and its checkpoint. No other WorldFile can open it meanwhile.
/// Failures throw Error. One thread uses it at a time.
class WorldFile {
public:
    static constexpr auto ending = ".world";
    static constexpr std::size_t maxNameBytes = 200;

    /// Makes the file if there is none; with an empty path, it lives in memory.
    explicit WorldFile(const std::filesystem::path& path);
    /// Looks into a file without holding it. Throws FileInUse if someone does.
    [[nodiscard]] static WorldSummary peek(const std::filesystem::path& path);

    [[nodiscard]] WorldSummary summary();
    /// Nothing if it has never been saved. `notices` gets a line for each part that is damaged or no longer
    /// fits the game; the rest opens.
    [[nodiscard]] std::optional<SavedWorld> load(const Game& game, std::vector<std::string>& notices);
    /// In one transaction. It writes only the columns that differ from those that it holds.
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
    void writeColumns(const Keyframe& keyframe, const std::optional<EditedColumns>& held);
    void writeLabels();
    void writeState(const Keyframe& keyframe);
    void copySlot(int from, int to);
    /// Rebuilds the index of columns if it is damaged, which would otherwise hide columns in silence.
    void repairIndex(std::vector<std::string>& notices);
    void loadColumns(const std::shared_ptr<Game>& game, Placeholders& names, SavedWorld& world,
                     std::vector<std::string>& notices);
    [[nodiscard]] bool setAside(ColumnPos pos);

    Database m_database;
    std::map<std::string, Value> m_labels;
    /// The edited columns of its latest state, if they are known.
    std::optional<EditedColumns> m_columns;
    Value m_orphans;
    /// The file's name without its folder.
    std::string m_fileName;
};

} // namespace lapidary
