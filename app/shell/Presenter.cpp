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

void Presenter::showInput(const Bindings& bindings, Device device, int gamepads, const std::string& rebinding)
{
    static const std::array devices{QStringLiteral("keyboard"), QStringLiteral("gamepad"),
                                    QStringLiteral("touch")};
    const InputAction* waiting = bindings.actions().find(rebinding);
    m_driver->set<InputDevice>(
        {devices[static_cast<std::size_t>(device)], gamepads, waiting ? labelOfAction(*waiting) : QString()});
    m_driver->forget(InputPrompt::staticMetaObject);
    for (const auto& [action, prompt] : bindings.prompts(device))
        m_driver->set<InputPrompt>(prompt, action);
}

void Presenter::showBindings(const Bindings& bindings)
{
    m_driver->setRows<InputBindings>(bindings.rows());
}

} // namespace lapidary
