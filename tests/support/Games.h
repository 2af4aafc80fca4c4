#pragma once

#include "content/Game.h"
#include "sim/Action.h"

#include <filesystem>

namespace lapidary::test {

[[nodiscard]] std::filesystem::path checkoutFolder();
[[nodiscard]] std::filesystem::path wildlandsFolder();
/// The folders in tests/formats, from the oldest to the newest.
[[nodiscard]] std::vector<std::filesystem::path> storedFormatFolders();
/// Loaded once.
[[nodiscard]] const std::shared_ptr<const Game>& wildlands();

[[nodiscard]] const std::shared_ptr<const Game>& barrage();

[[nodiscard]] BlockId idOf(std::string_view name);
[[nodiscard]] ItemId itemOf(std::string_view name);
/// A state of Wildlands, such as `stateOf("door", {{Property::Open, 1}})`.
[[nodiscard]] BlockState stateOf(std::string_view name,
                                 std::initializer_list<std::pair<Property, int>> values = {});

/// Wildlands for building in: the player has a kit and may fly, digging takes no time and fills the
/// inventory, and there are no rules, no creatures and no hunger. Nothing falls or flows.
[[nodiscard]] const std::shared_ptr<const Game>& creative();

/// Wildlands on an endless plain of stone where nothing spawns, whose top is at y = `flatGround`.
[[nodiscard]] const std::shared_ptr<const Game>& flatWildlands();
/// The same for `creative`.
[[nodiscard]] const std::shared_ptr<const Game>& flatland();
inline constexpr int flatGround = 21;

/// The action that follows the first recipe for an item.
[[nodiscard]] Action crafting(const Game& game, std::string_view item, int times = 1);

/// A folder that is deleted with this object.
class TemporaryFolder {
public:
    TemporaryFolder();
    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;
    ~TemporaryFolder();

    [[nodiscard]] const std::filesystem::path& path() const { return m_path; }

private:
    std::filesystem::path m_path;
};

} // namespace lapidary::test
