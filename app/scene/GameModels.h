#pragma once

#include "animation/Poses.h"
#include "content/Game.h"
#include "formats/ModelFile.h"
#include "meshing/BlockModels.h"

namespace lapidary {

/// 8 by 8 bits from the bottom left, each set where a texture is at least half solid.
[[nodiscard]] inline std::uint64_t stencilOf(const Image& texture)
{
    std::uint64_t bits = 0;
    for (int bit = 0; bit < 64 && !texture.pixels.empty(); ++bit) {
        int solid = 0;
        for (int quarter = 0; quarter < 4; ++quarter)
            solid += texture.at((bit % 8 * 2 + quarter % 2) * texture.width / 16,
                                (15 - bit / 8 * 2 - quarter / 2) * texture.height / 16)[3] >>
                     7;
        bits |= solid >= 2 ? std::uint64_t{1} << bit : 0;
    }
    return bits;
}

/// A game's block models and baked poses, with the game kept alive for the jobs that use them.
struct GameModels {
    explicit GameModels(std::shared_ptr<const Game> source) : game(std::move(source)), models(game->blocks)
    {
        for (const ModelAsset& asset : game->models)
            poses.emplace_back(asset.file->model);
        for (const Image& texture : game->textures) {
            paints.push_back(texture.mean());
            stencils.push_back(stencilOf(texture));
        }
    }

    std::shared_ptr<const Game> game;
    BlockModels models;
    /// By the game's index of a model.
    std::vector<BakedPoses> poses;
    /// The mean colour of each texture.
    std::vector<Rgba> paints;
    /// The shadow of each.
    std::vector<std::uint64_t> stencils;
};

} // namespace lapidary
