### The words of the lab that the page uses itself. It gets the rest in each report.

lab-heading =
    .report = Квадрадомино: отчёт лаборатории
    .figures = Показатели
    .lengths = Длина партий в ходах
    .heat = Где элементы выкладывают и снимают
    .verdict = Вывод
    .comparison = Сравнение
error-lab-setting = Число { $setting ->
        [games] партий
       *[nodes] позиций на ход
    } должно быть от { $least } до { $most }.
error-lab-stopped = Испытание остановлено.
