#pragma once

#include "content/Definitions.h"
#include "content/Reading.h"
#include "formats/Image.h"

#include <map>

namespace lapidary {

struct FileKind;
struct TiledAccess;

inline constexpr std::size_t maxLuaMiB = 4;

/// The files of a game. Names match whatever their letter case and slashes, so a game made on one system
/// loads on all, and no path or link leads out of the folder.
class GameFolder {
public:
    using ReadObject = std::function<void(ObjectReader&)>;

    static constexpr std::size_t maxFiles = 20'000;

    /// `unsaved`, which must outlive it, is what some files hold in place of what is on the disk.
    explicit GameFolder(std::filesystem::path root,
                        const std::map<std::filesystem::path, std::string>* unsaved = nullptr)
        : m_root(std::move(root)), m_unsaved(unsaved)
    {
    }

    /// Throws Error.
    std::string read(const std::filesystem::path& path, std::size_t limitMiB) const;
    /// Whether something stands in for what the disk holds of a file.
    [[nodiscard]] bool isUnsaved(const std::filesystem::path& path) const
    {
        return m_unsaved && m_unsaved->contains(path);
    }
    /// A hash of each file of text that has been read, whatever its encoding and its line endings. It goes by
    /// the path in the folder, in lower case.
    [[nodiscard]] const std::map<std::string, std::uint64_t>& digests() const { return m_digests; }
    /// File access for Tiled maps, confined to this folder, which must outlive it.
    TiledAccess tiledAccess() const;

    /// Throws Error if there is no such file inside the folder.
    [[nodiscard]] std::filesystem::path find(std::string_view relative) const;
    /// Whether the top of the folder has an entry of this name.
    [[nodiscard]] bool has(std::string_view name) const;

    /// The files in a folder and its subfolders with one of these endings, in order. Each is named by its
    /// path from there, without the ending. Hidden files do not count, and a folder that is not there is
    /// empty.
    [[nodiscard]] Named<Asset> list(std::string_view folder, std::initializer_list<std::string_view> endings,
                                    Faults& faults) const;

    /// Adds the files with other endings to such a list, but for those whose name it has: an artist's source
    /// may lie beside its export.
    void listMore(Named<Asset>& assets, std::string_view folder,
                  std::initializer_list<std::string_view> endings, Faults& faults) const;

    /// The files anywhere in it, but for hidden ones, whose paths from its top pass a test. A folder that
    /// cannot be listed has none.
    [[nodiscard]] std::vector<std::filesystem::path>
    listAll(bool (*isWanted)(const std::filesystem::path&)) const;
    /// The Lua files of a folder, in the order of `list`.
    [[nodiscard]] std::vector<LuaSource> readLua(std::string_view folder, Faults& faults) const;

    /// Reads the one file of a kind, which may name its `$schema` and `format`. A file that cannot
    /// be read or parsed throws Error, with any earlier faults, since whatever refers to its contents would
    /// only add noise.
    void readJson(const FileKind& kind, Faults& faults, const ReadObject& read) const;
    /// Like the above for a listed file, whose faults never stop the reading of others. Returns false if it
    /// is unreadable or of a newer format.
    bool readJson(const Asset& file, const FileKind& kind, Faults& faults, const ReadObject& read,
                  bool holdsVoxels = false) const;

    /// The image in `folder` that a value names, with or without `.png`. Empty after a fault.
    [[nodiscard]] Image readImage(const std::string& folder, const ValueReader& name, int maxSide) const;

private:
    /// Throws Error if a link on the path leads out.
    void checkInside(const std::filesystem::path& path) const;

    std::filesystem::path m_root;
    const std::map<std::filesystem::path, std::string>* m_unsaved;
    mutable std::map<std::string, std::uint64_t> m_digests;
};

[[nodiscard]] Named<Asset> listSounds(const GameFolder& files, Faults& faults);

} // namespace lapidary
