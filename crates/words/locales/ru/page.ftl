app-name = Квадрадомино
close = Закрыть
