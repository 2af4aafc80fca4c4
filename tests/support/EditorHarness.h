#pragma once

#include "authoring/document/DocumentKinds.h"
#include "core/Random.h"
#include "core/WorkerPool.h"

namespace lapidary::test {

/// An editor without a window: it stands in for the workbench, and is worked through what the editor
/// describes.
class EditorHarness {
public:
    /// `file` is a path in the game.
    EditorHarness(const std::filesystem::path& game, const std::string& file);

    /// Draws until the view has loaded.
    CanvasView settle();
    /// Each of these throws if there is none of that name.
    void command(const std::string& title);
    /// Sets a field of the inspector, the tool, the palette or the dialog.
    void set(const std::string& label, const std::string& value);
    void pickSwatch(const std::string& name);
    void pickRow(const std::string& text);
    void answer();
    /// Drags with the left button, unless `how` has another.
    void drag(const std::vector<Vec2>& points, Pointer how = {});
    void undo();

    Panels panels() const;
    std::string bytes() const;
    void save() const;

    WorkerPool workers{1};
    EditorContext context;
    std::unique_ptr<Editor> editor;
    std::vector<Editor::Edit> history;
    std::optional<Question> question;
    std::string told;
    int menusShown = 0;
};

/// Gives a game assets/tilesets/plain.tsx: 16-pixel tiles, 8 by 4, each a colour of its own. Tiles 0 to 15
/// are a complete corner set of two terrains, where bit 0 is the top right corner and a set bit is the
/// second. 16 is solid, 17 blocks its left half, 18 is animated over 18 and 19, 20 stands upright, and 21 has
/// the property `slippery`.
void writePlainTileset(const std::filesystem::path& game);
Rgba colourOfPlainTile(int id);

/// An orthogonal map of a game's levels with that tileset and one layer, whose `cells` are CSV. `rest`
/// follows the layer.
std::string plainMap(int width, int height, const std::string& cells, const std::string& rest = {});

/// Gives a game that tileset, and levels/auto.tmx: a square map with patches of the values 1 and 2, and an
/// auto-layer that draws from them by so many random rules, with flips, chances, stamps and offsets. Its
/// tiles are not drawn yet.
void writeAutoLayerMap(const std::filesystem::path& game, int side, int rules, Random& random);

} // namespace lapidary::test
