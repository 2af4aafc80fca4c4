#include "devtools/SwitchesProbe.h"

#include "scene/SceneLayers.h"
#include "sim/Commands.h"

namespace lapidary {
namespace {

ToolRow::Button switchButton(bool isOn, std::function<void()> flip)
{
    return {isOn ? "switchOn" : "switchOff", isOn ? "Switch off" : "Switch on", std::move(flip), true};
}

} // namespace

void SwitchesProbe::list()
{
    if (!m_context->scene || !m_context->seen)
        return;
    listLayers();
    listSystems();
}

void SwitchesProbe::listLayers()
{
    const std::vector layers =
        layersOf(*m_context->scene, *m_context->snapshot->game, static_cast<float>(m_context->camera.aspect));
    std::vector<ToolRow> rows;
    int deepest = 0;
    for (auto layer = layers.begin(); layer != layers.end(); ++layer) {
        if (layer->depth > deepest)
            continue;
        const bool opens = layer + 1 != layers.end() && layer[1].depth > layer->depth;
        const bool isOpen = opens && m_opened.contains(layer->key);
        deepest = layer->depth + (isOpen ? 1 : 0);
        const auto count = [](int number) { return number > 0 ? decimalText(number, 0) : ""; };
        const auto twist = [this, key = layer->key] {
            if (m_opened.erase(key) == 0)
                m_opened.insert(key);
            list();
        };
        const auto flip = [this, key = layer->key] {
            if (!m_off.removeOne(key))
                m_off << key;
            list();
        };
        rows.push_back({.text = layer->label,
                        .detail = layer->detail,
                        .figures = {count(layer->load.triangles), count(layer->load.batches)},
                        .depth = layer->depth,
                        .twist = !opens   ? ToolRow::Expander::None
                                 : isOpen ? ToolRow::Expander::Open
                                          : ToolRow::Expander::Closed,
                        .dim = !m_context->scene->isOn(layer->key),
                        .pick = opens ? std::function<void()>(twist) : nullptr,
                        .buttons = {switchButton(!m_off.contains(layer->key), flip)}});
    }
    m_layers.show(std::move(rows));
}

void SwitchesProbe::listSystems()
{
    std::vector<ToolRow> rows;
    for (const System& info : switchableSystems()) {
        const bool on = isOn(m_context->seen->state.globals, info.name);
        const auto flip = [context = m_context,
                           line = std::string("system ") + info.name + (on ? " off" : " on")] {
            if (!context->status.isPresent)
                return context->tell(
                    "A system is switched by an action, and the past takes none. Resume from here first.",
                    true);
            context->post([action = commandAction(*context->snapshot->game, line)](Playhead& playhead) {
                playhead.queueAndStep(action);
            });
        };
        rows.push_back(
            {.text = info.name, .detail = info.description, .dim = !on, .buttons = {switchButton(on, flip)}});
    }
    m_systems.show(std::move(rows));
}

} // namespace lapidary
