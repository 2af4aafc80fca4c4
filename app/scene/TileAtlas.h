#pragma once

#include "formats/Image.h"
#include "tiles/Tileset.h"

#include <glm/vec4.hpp>

namespace lapidary {

/// The pictures that a map has used so far, packed without padding. Vertices name a slot, and a table says
/// where each slot's picture lies now. So neither packing anew nor a frame of an animation touches a vertex.
/// The shader keeps every sample inside its picture, which is why no seam shows.
class TileAtlas {
public:
    static constexpr int maxPages = 4;
    static constexpr int usualLargestPage = 4096;
    /// These two are repeated in tile.frag. A slot's x grows by `pageStride` for each page.
    static constexpr int pageStride = 8192;
    static constexpr int tableWidth = 1024;

    explicit TileAtlas(int largestPage = usualLargestPage);

    /// What cannot be read, and what the pages cannot hold, shows as a chequered placeholder.
    int slotOf(const TilePicture& picture);
    /// The slot of a tile, which follows its animation. The tileset may be null.
    int slotOf(const Tileset* tileset, int id);

    int slotOfText(const TiledNode& object);
    /// Packs what is new, and shows the frames of a moment.
    void update(double seconds);

    const std::vector<Image>& pages() const { return m_pages; }
    /// By slot: x, y, width and height.
    const std::vector<glm::vec4>& table() const { return m_table; }
    /// The seconds from the last `update` until a tile shows another frame. Nothing if none ever will.
    std::optional<double> secondsToNextFrame() const { return m_secondsToNextFrame; }
    /// Since the last call: a bit for each page that has changed, and whether the table has.
    unsigned takeChangedPages() { return std::exchange(m_changedPages, 0); }
    bool takeTableChanged() { return std::exchange(m_tableChanged, false); }

private:
    struct Entry {
        const Image* image = nullptr;
        TilePos corner;
        TilePos size;
        int slot = 0;
    };
    struct Animation {
        int slot = 0;
        /// The frames, each with the slot of its picture in place of a tile id.
        std::vector<Tileset::Frame> frames = {};
    };
    struct Shelf {
        int page = 0;
        TilePos next;
        int height = 0;
    };

    int slotOf(const Image& image, TilePos corner, TilePos size);
    /// Returns false if there is no room.
    bool place(const Entry& entry, int pages);
    void repack();
    void copy(const Entry& entry);

    int m_largestPage;
    int m_side = 0;
    Image m_chequer;
    std::map<std::string, Image> m_images;
    std::map<std::tuple<const Image*, TilePos, TilePos>, int> m_slots;
    std::map<std::pair<const Tileset*, int>, int> m_tiles;
    std::vector<Entry> m_entries;
    std::size_t m_packed = 0;
    std::vector<Shelf> m_shelves;
    std::vector<Animation> m_animations;
    std::vector<Image> m_pages;
    std::vector<glm::vec4> m_table;
    unsigned m_changedPages = 0;
    bool m_tableChanged = false;
    std::optional<double> m_secondsToNextFrame;
};

} // namespace lapidary
