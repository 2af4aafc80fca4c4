#pragma once

#include "authoring/document/FileChanges.h"
#include "authoring/document/Panels.h"
#include <map>

namespace lapidary {

/// The user's own shortcuts, for all games. Their file is a JSON object of command ids and keys, in which an
/// empty text takes a command's keys away.
class Shortcuts {
public:
    /// With an empty path they are not kept.
    explicit Shortcuts(std::filesystem::path file);

    /// Gives commands the user's keys.
    void apply(std::span<EditorCommand> commands) const;
    [[nodiscard]] bool isChanged(const std::string& id) const { return m_keys.contains(id); }
    /// Gives a command some keys, or with nothing its own again. Throws Error if the file has a fault, or
    /// cannot be written.
    void set(const std::string& id, const std::optional<std::string>& keys);
    [[nodiscard]] const DiagnosticList& faults() const { return m_faults; }

private:
    void read();

    std::filesystem::path m_file;
    std::map<std::string, std::string> m_keys;
    DiagnosticList m_faults;
};

/// The dialog in which they are changed. `commands` gives those that there are now. The shortcuts must
/// outlive it.
[[nodiscard]] Question shortcutsDialog(Shortcuts& shortcuts,
                                       const std::function<std::vector<EditorCommand>()>& commands,
                                       const std::function<void(const std::string&)>& tell);

} // namespace lapidary
