#include "shell/Presenter.h"

#include "core/Files.h"
#include "facets/shell/Devices.h"
#include "input/InputNames.h"

namespace lapidary {

void Presenter::present(const Effect& effect, const Game& game)
{
    if (effect.kind == Effect::Kind::Pickup)
        m_pickups.add(GameNames::describe(game.items[effect.item]), static_cast<int>(effect.amount));
    else if (effect.kind == Effect::Kind::Toast)
        toast(translated(effect.text));
    else if (effect.kind == Effect::Kind::Fault)
        toast(QString::fromStdString(effect.text).remove(QString::fromStdString(pathText(game.folder / ""))),
              true);
    else if (effect.kind == Effect::Kind::Achievement)
        m_awards.add(effect.text);
}

void Presenter::clearAwards()
{
    m_awards = {};
    m_driver->set<AchievementToast>({});
}

Presenter::Changes Presenter::advance()
{
    Changes changes;
    if (m_toasts.advance()) {
        m_driver->setRows<Toasts>(m_toasts.rows());
        changes.any = true;
    }
    if (m_pickups.advance()) {
        m_driver->setRows<Pickups>(m_pickups.rows());
        changes.any = true;
    }
    if (m_awards.advance()) {
        m_driver->set<AchievementToast>(m_awards.values());
        changes = {true, m_awards.values().shown};
    }
    return changes;
}

void Presenter::showLanguage(const Translator& translator)
{
    m_driver->set<UserLocale>(translator.locale());
    m_driver->setRows<Languages>(translator.languages());
    m_driver->retranslate();
}

void Presenter::showInput(const PlayerBindings& bindings, std::span<const Device> devices, int gamepads,
                          int joiner, const std::string& rebinding)
{
    static const std::array names{QStringLiteral("keyboard"), QStringLiteral("gamepad"),
                                  QStringLiteral("touch")};
    const InputAction* waiting = bindings.front().actions().find(rebinding);
    m_driver->forget(InputPrompt::staticMetaObject);
    for (int player = 1; player <= std::ssize(bindings); ++player) {
        const Device device = devices[player - 1];
        m_driver->set<InputDevice>({names[static_cast<std::size_t>(device)], gamepads,
                                    waiting ? labelOfAction(*waiting) : QString()},
                                   {}, player);
        for (const auto& [action, prompt] : bindings[player - 1].prompts(device)) {
            if (player == joiner || action != u"menuJoin")
                m_driver->set<InputPrompt>(prompt, action, player);
        }
    }
}

void Presenter::showBindings(const PlayerBindings& bindings)
{
    m_driver->forget(InputBindings::staticMetaObject);
    for (int player = 1; player <= std::ssize(bindings); ++player)
        m_driver->setRows<InputBindings>(bindings[player - 1].rows(), player);
}

} // namespace lapidary
