#include "authoring/voxels/LevelPanels.h"

#include "authoring/data/JsonForm.h"
#include "authoring/voxels/LevelCommands.h"
#include "content/BlocksFile.h"
#include "content/FileKind.h"
#include "core/Files.h"

namespace lapidary {

namespace {

FormField cornerField(const char* label, BlockPos pos, const std::function<void(BlockPos)>& set)
{
    return numbersField(label, {1.0 * pos.x, 1.0 * pos.y, 1.0 * pos.z}, {-1e9, 1e9, true},
                        [set](const std::vector<double>& given) {
                            set(blockAt({given[0], std::clamp(given[1], 0.0, worldHeight - 1.0), given[2]}));
                        });
}

} // namespace

Palette blockPalette(LevelEditState& state, bool takesPlaceTool)
{
    Palette palette{"Blocks"};
    const BlockTable& table = state.game().blocks;
    const BlockState held = table.parse(state.block);
    std::vector<std::string> names;
    for (const ItemType& item : state.game().items) {
        if (item.block == BlockId::Air ||
            lowerCase(item.label + ' ' + item.name).find(lowerCase(state.sought)) == std::string::npos)
            continue;
        names.push_back(item.name);
        palette.swatches.push_back({"item:" + item.name, item.label, item.block == table[held].block});
    }
    palette.pick = [&state, names, takesPlaceTool](int, int index) {
        state.block = names.at(index);
        if (takesPlaceTool)
            state.takeTool(placeToolId);
    };
    palette.title += ": " + table.type(held).label;
    palette.form = {
        textField("Find", state.sought, [&state](const std::string& text) { state.sought = text; })};
    return palette;
}

void inspectBlock(LevelEditState& state, Fields& form)
{
    const BlockTable& table = state.game().blocks;
    const BlockState held = table.parse(state.block);
    for (const Property property : table.type(held).properties) {
        const PropertyInfo& info = propertyInfos()[static_cast<std::size_t>(property)];
        if ((property >= Property::North && property <= Property::West) || property == Property::Part)
            continue;
        const bool chosen = state.block.find('[') != std::string::npos;
        if (form.empty())
            form.push_back(headingField(table.type(held).label));
        form.push_back(choiceField(
            labelFromName(info.name), chosen ? info.values[table.value(held, property)] : "as placed",
            info.values, [&state, held, property, &info](const std::string& value) {
                state.block = state.game().blocks.describe(state.game().blocks.with(
                    held, property,
                    static_cast<int>((std::ranges::find(info.values, value) - info.values.begin()) %
                                     std::ssize(info.values))));
            }));
    }
}

void listEntities(LevelEditState& state, Panels& panels)
{
    panels.entitiesTitle = "Entities";
    for (int entity = LevelEditState::startIndex; entity < state.entityCount(); ++entity) {
        const JsonValue* name = state.contents().json->find(state.pathOf(entity) / "name");
        const Callback pick = [&state, entity] {
            state.takeTool(entityToolId);
            state.entities = {entity};
            const std::optional seen = state.camera.project(state.positionOf(entity), state.size());
            if (!seen || *seen != glm::clamp(*seen, Vec2(0), state.size()))
                state.frame();
        };
        if (entity == LevelEditState::startIndex)
            panels.entities.push_back({"Start", "spawn", pick, state.chosenEntity() == entity});
        else
            panels.entities.push_back({name ? name->text : state.prefabOf(entity), "prefab", pick,
                                       state.chosenEntity() == entity, 0,
                                       name ? state.prefabOf(entity) : ""});
    }
}

void inspectLevel(LevelEditState& state, Fields& form)
{
    JsonForm fields(form, *state.contents().json, state.game(), "levels",
                    [&state](const std::string& name, const auto& edit) { state.changeJson(name, edit); });
    Schema schema = levelFile().schema;
    const Value facts =
        Value::Record{{"label", state.level.label},
                      {"start", Value::List{state.foundStart.x, state.foundStart.y, state.foundStart.z}},
                      {"hour", double{state.game().sky.startHour}},
                      {"keeps", state.game().keeps}};
    for (Schema& member : schema.members)
        member.fallback = facts[member.name].isNothing() ? member.fallback : facts[member.name];
    if (const Schema* list = schema.member("entities"); list && state.chosenEntity() >= 0) {
        const Prefab* prefab = state.game().prefabs.find(state.prefabOf(*state.chosenEntity()));
        form.push_back(headingField("Entity"));
        fields.addMembers(list->entries.front(), state.pathOf(*state.chosenEntity()), 0, " components ");
        if (const JsonValue* name = state.contents().json->find(state.pathOf(*state.chosenEntity()) / "name"))
            form.push_back(buttonField("Rename it in rules too…", [&state, text = name->text] {
                state.context().rename("name", text);
            }));
        return fields.addComponents(state.pathOf(*state.chosenEntity()) / "components",
                                    prefab ? prefab->components : ComponentValues());
    }

    if (state.selection) {
        form.insert(form.end(), {headingField("Selection", [&state] { state.selection.reset(); }),
                                 cornerField("From", state.selection->low,
                                             [&state](BlockPos pos) {
                                                 state.selection = cellsBetween(pos, state.selection->high);
                                             }),
                                 cornerField("To", state.selection->high,
                                             [&state](BlockPos pos) {
                                                 state.selection = cellsBetween(state.selection->low, pos);
                                             }),
                                 buttonField("Save as a structure…", [&state] { askForStructure(state); })});
    }
    form.push_back(headingField(state.isStructure() ? "Structure" : "Level"));
    if (state.isStructure())
        return form.push_back(noteField("Levels stamp it with the structure tool. To have a biome scatter "
                                        "it, open biomes.json and add it under the biome's Structures."));
    fields.addMembers(schema, {}, 0, " entities voxels blocks ");
    if (state.level.generated && state.game().world.isValid()) {
        constexpr int span = 2048;
        const SetText go = [&state](const std::string& text) {
            const std::vector shares = splitWords(text, ",");
            const BlockPos pos = blockAt(Vec3(parseNumber(shares.at(0)).value_or(0.5) - 0.5, 0,
                                              parseNumber(shares.at(1)).value_or(0.5) - 0.5) *
                                         double{span});
            state.camera.target =
                cornerOf(pos) + Vec3(0,
                                     Landscape(state.game().world, state.terrain->source().ground().seed)
                                             .sample(pos.x, pos.z)
                                             .height +
                                         4,
                                     0);
        };
        const Vec2 here = Vec2(state.camera.target.x, state.camera.target.z) / double{span} + 0.5;
        form.push_back(headingField("World"));
        form.push_back({.kind = FormField::Kind::Picture,
                        .label = "Biomes",
                        .value = pictureOfBiomes(state.game(), state.terrain->source().ground().seed, span),
                        .set = go,
                        .help = "Click to go there. Its settings are in biomes.json.",
                        .marks = {{{here - 0.015, here + 0.015}, "#ff7066"}}});
    }
    if (const Schema* boxes = schema.member("blocks"))
        fields.add("Boxes under all else", *boxes, {"blocks"});
}

} // namespace lapidary
