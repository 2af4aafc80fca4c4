#include "scene/SceneLayers.h"

namespace lapidary {
namespace {

int trianglesOf(const QQuick3DGeometry& geometry)
{
    for (int index = 0; index < geometry.attributeCount(); ++index) {
        using Attribute = QQuick3DGeometry::Attribute;
        if (const Attribute attribute = geometry.attribute(index);
            attribute.semantic == Attribute::IndexSemantic)
            return static_cast<int>(geometry.indexData().size()) /
                   (attribute.componentType == Attribute::U16Type ? 6 : 12);
    }
    return static_cast<int>(geometry.vertexData().size()) / std::max(1, geometry.stride()) / 3;
}

class LayerList {
public:
    explicit LayerList(const WorldScene& scene) : m_scene(&scene) {}

    /// Adds a layer, as a child of the last one whose key is a prefix of its own.
    SceneLayer& add(const QString& key, std::string label, WorldScene::Load load = {},
                    std::string detail = {})
    {
        load = m_scene->isOn(key) ? load : WorldScene::Load();
        const auto depth = static_cast<int>(key.count(u'/'));
        m_parents.resize(depth);
        for (const std::size_t parent : m_parents) {
            layers[parent].load.triangles += load.triangles;
            layers[parent].load.batches += load.batches;
            layers[parent].isSampled =
                layers[parent].isSampled || (load.batches > 0 && layers[parent].depth == 0);
        }
        m_parents.push_back(layers.size());
        return layers.emplace_back(SceneLayer{key, std::move(label), std::move(detail), depth, load,
                                              depth == 0 && load.batches > 0});
    }

    void addSquares(const QString& key, std::string label, int count)
    {
        add(key, std::move(label), {2 * count, count > 0 ? 1 : 0}, count > 0 ? std::to_string(count) : "")
            .isSampled = count > 0;
    }

    std::vector<SceneLayer> layers;

private:
    const WorldScene* m_scene;
    std::vector<std::size_t> m_parents;
};

void listTerrain(LayerList& list, const WorldScene& scene, float aspect)
{
    const std::span batches = scene.terrain().pool().all();
    const std::vector inView = scene.batchesInView(scene.terrain().pool(), aspect);
    list.add(QStringLiteral("terrain"), "Terrain");
    for (const bool translucent : {false, true}) {
        const QString group =
            translucent ? QStringLiteral("terrain/translucent") : QStringLiteral("terrain/solid");
        list.add(group, translucent ? "Translucent" : "Solid");
        for (std::size_t index = 0; index < batches.size(); ++index) {
            const Batch& batch = *batches[index];
            if (!batch.isShown() || batch.isTranslucent() != translucent)
                continue;
            const BlockPos corner =
                scene.origin().offset(qRound(batch.offset().x()), 0, qRound(batch.offset().z()));
            list.add(group + u'/' + QString::number(index),
                     std::to_string(corner.x) + ", " + std::to_string(corner.z),
                     inView[index] ? WorldScene::Load{2 * static_cast<int>(batch.quadCount()), 1}
                                   : WorldScene::Load(),
                     inView[index] ? "" : "culled");
        }
    }
    if (scene.fogDistance() > scene.viewDistance())
        list.add(QStringLiteral("terrain/far"), "Far", scene.loadInView(scene.farTerrain().pool(), aspect));
}

void listTiles(LayerList& list, const MapScene& map)
{
    list.add(QStringLiteral("tiles"), "Tiles");
    for (std::size_t index = 0; index < map.batches().size(); ++index) {
        if (const MapBatch& batch = *map.batches()[index]; batch.isShown())
            list.add(QStringLiteral("tiles/%1").arg(index), "Region " + std::to_string(index + 1),
                     {trianglesOf(batch), 1});
    }
}

void listModels(LayerList& list, const Crowd& crowd, const Game& game)
{
    bool any = false;
    list.add(QStringLiteral("models"), "Models");
    for (std::size_t index = 0; index < game.models.size(); ++index) {
        const auto [count, triangles, drawCalls] = crowd.loadOf(index);
        const WorldScene::Load load{triangles, drawCalls};
        list.add(Crowd::keyOf(index), game.models[index].name, load, count > 0 ? std::to_string(count) : "");
        any = any || count > 0;
    }
    list.add(QStringLiteral("skinning"), "Skinning").isSampled = any;
}

} // namespace

std::vector<SceneLayer> layersOf(WorldScene& scene, const Game& game, float aspect)
{
    const auto single = [](bool shown, int triangles) {
        return shown ? WorldScene::Load{triangles, 1} : WorldScene::Load();
    };
    const bool onMap = scene.map()->isShown();
    LayerList list(scene);
    if (onMap)
        listTiles(list, *scene.map());
    else
        listTerrain(list, scene, aspect);
    listModels(list, scene.crowd(), game);
    list.add(QStringLiteral("figures"), "Items and particles",
             single(scene.showsFigures(), trianglesOf(*scene.figures())));
    list.addSquares(QStringLiteral("shadows"), "Shadows", scene.shadowCount());
    list.add(QStringLiteral("sprites"), "Sprites");
    for (int layer = 0; layer < static_cast<int>(spriteLayers); ++layer) {
        const SpriteBatch& batch = *scene.sprites()->layer(layer);
        list.addSquares(QStringLiteral("sprites/%1").arg(layer), choicesOf(SpriteLayer())[layer],
                        batch.isShown() ? batch.count() : 0);
    }
    if (!onMap) {
        list.add(QStringLiteral("outline"), "Outline",
                 single(scene.showsOutline(), trianglesOf(*scene.outline())));
        list.add(QStringLiteral("sky"), "Sky", {12, 1});
    }
    if (const Precipitation& drops = *scene.light()->precipitation(); drops.isShown())
        list.add(QStringLiteral("weather"), "Rain and snow", single(true, trianglesOf(drops)));
    list.add(QStringLiteral("screens"), "Screens").isSampled = true;
    return std::move(list.layers);
}

WorldScene::Load loadOf(std::span<const SceneLayer> layers)
{
    WorldScene::Load load;
    for (const SceneLayer& layer : layers) {
        if (layer.depth == 0)
            load = {load.triangles + layer.load.triangles, load.batches + layer.load.batches};
    }
    return load;
}

} // namespace lapidary
