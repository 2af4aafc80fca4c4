#include "gameplay/bodies/BodyShapes.h"

#include "animation/Poses.h"
#include "core/Hasher.h"
#include "core/Text.h"
#include "formats/ModelFile.h"
#include "gameplay/character/Model.h"

namespace lapidary {
namespace {

std::shared_ptr<const BodyGeometry> shareGeometry(BodyGeometry geometry, std::uint64_t key)
{
    geometry.key = key;
    return geometry.parts.empty() ? nullptr : std::make_shared<const BodyGeometry>(std::move(geometry));
}

std::shared_ptr<const BodyGeometry> voxelGeometryOf(VoxelGrid grid, std::uint64_t key, const Game& game)
{
    return shareGeometry(BodyGeometry::ofVoxels(
                             std::move(grid), game.blocks,
                             [&](BlockState state) { return game.traitsOf(state).mass; },
                             [&](BlockState state) { return !game.traitsOf(state).bears; }),
                         key);
}

void fitVoxels(Entities& entities, Entity entity, const Game& game, bool haveChanged)
{
    const auto& body = entities.get<Body>(entity);
    if (const auto* voxels = entities.find<BodyVoxels>(entity)) {
        if (!body.hasVoxels() || (haveChanged && body.geometry->key != Hasher::of(*voxels)))
            entities.edit<Body>(entity).geometry = voxelGeometryOf(voxels->grid(), Hasher::of(*voxels), game);
    } else if (body.structure &&
               faultOfBodyStructure(game.structures[body.structure.index()], game).empty()) {
        const Structure& structure = game.structures[body.structure.index()];
        VoxelGrid grid(structure.size);
        structure.forEach([&](BlockPos pos, BlockState state) {
            grid.set(pos, game.blocks[state].form == Form::Liquid ? BlockState::Air : state);
        });
        setBodyVoxels(entities, entity, std::move(grid), {}, game);
    } else if (body.geometry) {
        entities.edit<Body>(entity).geometry = nullptr;
    }
}

} // namespace

ConvexPart HullCache::hullOf(const Model& model, const Game& game)
{
    const auto [entry, isNew] = m_points.try_emplace(model.file.index());
    std::vector<Vec3>& outer = entry->second;
    if (isNew) {
        forEachRestVertex(game.models[model.file.index()].file->model,
                          [&](const glm::vec3& point) { outer.emplace_back(point); });
        outer.resize(std::max<std::size_t>(outer.size(), 1));
        if (const ConvexPart whole = hullAround(outer); whole.hull) {
            outer.clear();
            for (const glm::vec3& point : whole.hull->points)
                outer.push_back(whole.pose.centre + Vec3(point));
        }
    }
    // A model faces +z, and a yaw of 0 is -z.
    const glm::dquat turn = turnOfYaw(180 + model.turn);
    std::vector<Vec3> points;
    for (const Vec3& point : outer)
        points.push_back(glm::clamp(turn * point * model.scale, -BodyPart::largest, BodyPart::largest));
    return hullAround(points);
}

void fitBody(Entities& entities, Entity entity, const Game& game, HullCache* hulls, bool haveVoxelsChanged)
{
    const auto& body = entities.get<Body>(entity);
    if (body.shape == BodyShape::Voxels)
        return fitVoxels(entities, entity, game, haveVoxelsChanged);
    const auto* model = body.shape == BodyShape::Hull && hulls ? entities.find<Model>(entity) : nullptr;
    const bool isHull = body.parts.empty() && model && model->file && game.models[model->file.index()].file;
    const std::uint64_t key = isHull ? Hasher::of(body.size.y, model->file, model->scale, model->turn)
                              : body.parts.empty() ? 0
                                                   : Hasher::of(body.size.y, body.parts);
    if (key == (body.geometry ? body.geometry->key : 0))
        return;
    std::vector<ConvexPart> parts;
    std::ranges::transform(body.parts, std::back_inserter(parts), &BodyPart::convex);
    if (isHull)
        parts.push_back(hulls->hullOf(*model, game));
    for (ConvexPart& part : parts)
        part.pose.centre.y -= body.size.y / 2;
    entities.edit<Body>(entity).geometry =
        parts.empty() ? nullptr : shareGeometry(BodyGeometry::ofParts(std::move(parts)), key);
}

void setBodyVoxels(Entities& entities, Entity entity, VoxelGrid grid, std::vector<BodyVoxels::Cargo> cargo,
                   const Game& game)
{
    constexpr double liquidMass = 100;
    const std::uint64_t key = Hasher::of(entities.add(entity, BodyVoxels::of(grid, std::move(cargo))));
    auto& body = entities.edit<Body>(entity);
    body.shape = BodyShape::Voxels;
    body.size = cornerOf(grid.size());
    body.geometry = voxelGeometryOf(std::move(grid), key, game);
    if (body.geometry) {
        body.mass = std::clamp(body.geometry->mass, 0.01, Body::heaviest);
        body.buoyancy = std::min(liquidMass * body.geometry->volume / body.mass, 8.0);
    }
}

std::string faultOfBodyStructure(const Structure& structure, const Game& game)
{
    std::size_t blocks = 0;
    bool hasSolid = false;
    const bool isLong =
        std::max({structure.size.x, structure.size.y, structure.size.z}) > VoxelGrid::longestSide;
    if (!isLong) {
        structure.forEach([&](BlockPos, BlockState state) {
            ++blocks;
            hasSolid = hasSolid || game.blocks[state].solid;
        });
    }
    if (isLong || blocks > VoxelGrid::maxBlocks)
        return "the structure " + inQuotes(structure.name) + " is past the limit of a body, which is " +
               std::to_string(VoxelGrid::maxBlocks) + " blocks and " +
               std::to_string(VoxelGrid::longestSide) + " a side";
    return hasSolid
               ? ""
               : "the structure " + inQuotes(structure.name) + " has no solid block, so it cannot be a body";
}

} // namespace lapidary
