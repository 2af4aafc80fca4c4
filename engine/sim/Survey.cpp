#include "sim/Survey.h"

#include "core/Hasher.h"

namespace lapidary {
namespace {

struct Topmost {
    int height = 0;
    /// The topmost block, and the first below it that is not liquid.
    BlockState top = BlockState::Air;
    BlockState bed = BlockState::Air;
    int depth = 0;
};

Topmost findSurface(const Column& column, BlockPos pos, const BlockTable& blocks)
{
    Topmost surface;
    for (pos.y = column.sectionsInUse() * sectionSize - 1; pos.y >= 0; --pos.y) {
        surface.bed = column.block(pos);
        const Form form = blocks[surface.bed].form;
        if (form == Form::None || form == Form::Plant)
            continue;
        if (surface.depth == 0)
            surface = {pos.y, surface.bed, surface.bed};
        if (form != Form::Liquid)
            break;
        ++surface.depth;
    }
    return surface;
}

} // namespace

std::uint64_t Survey::hash() const
{
    Hasher hasher;
    for (int dz = -radius; dz <= radius; ++dz) {
        for (int dx = -radius; dx <= radius; ++dx)
            hasher.add(columns.find(centre.offset(dx, dz))->hash());
    }
    return hasher.result();
}

Survey surveyWorld(const std::shared_ptr<const ColumnSource>& source, ColumnPos centre, int radius,
                   WorkerPool& workers)
{
    std::vector<std::pair<ColumnPos, Job<std::pair<Column, ColumnFacts>>>> jobs;
    for (int dz = -radius; dz <= radius; ++dz) {
        for (int dx = -radius; dx <= radius; ++dx) {
            const ColumnPos pos = centre.offset(dx, dz);
            jobs.emplace_back(pos, workers.start(0, [source, pos] {
                GeneratedColumn generated = source->generator().generate(pos);
                return std::pair(source->light(std::move(generated.sections)), generated.facts);
            }));
        }
    }

    Survey survey{centre, radius, {}, std::vector<std::int64_t>(source->game().world.biomes.size())};
    LightSolver light(source->game().blocks);
    for (auto& [pos, job] : jobs) {
        auto [column, facts] = job.takeHelping();
        light.join(survey.columns, pos, std::move(column));
        for (const std::uint8_t biome : facts.biomes)
            ++survey.biomePillars[biome];
        survey.trees += facts.trees;
        survey.groundCells += facts.groundCells;
        survey.caveCells += facts.caveCells;
    }
    return survey;
}

Image drawSurvey(const Survey& survey, const Game& game)
{
    std::vector<Rgba> colours;
    std::ranges::transform(game.textures, std::back_inserter(colours), &Image::mean);
    const auto colourOf = [&](BlockState state) {
        return state == BlockState::Air ? Rgba{} : colours[game.blocks[state].textures[indexOf(Face::Up)]];
    };

    const int side = (2 * survey.radius + 1) * sectionSize;
    const BlockPos corner = originOf(survey.centre.offset(-survey.radius, -survey.radius));
    Image image(side, side);
    std::vector<int> heights(side);
    for (int z = 0; z < side; ++z) {
        for (int x = 0; x < side; ++x) {
            const BlockPos pos = corner.offset(x, 0, z);
            const Topmost surface = findSurface(*survey.columns.find(pos.column()), pos, game.blocks);
            // Slopes are lit from the north-west, and water hides its bed as it deepens.
            const int rise =
                (z > 0 ? surface.height - heights[x] : 0) + (x > 0 ? surface.height - heights[x - 1] : 0);
            heights[x] = surface.height;
            const auto depth = static_cast<float>(surface.depth);
            const float shade =
                1 + 0.055F * static_cast<float>(std::clamp(rise, -6, 4)) - std::min(0.4F, depth / 60);
            const float cover = std::min(1.0F, 0.6F + depth / 16);
            const Rgba top = colourOf(surface.top);
            const Rgba bed = colourOf(surface.bed);
            for (std::size_t channel = 0; channel < 3; ++channel)
                image.at(x, z)[channel] = static_cast<std::uint8_t>(
                    std::min(255.0F, shade * blend(bed[channel], top[channel], cover)));
            image.at(x, z)[3] = 255;
        }
    }
    return image;
}

} // namespace lapidary
