food-frittata = Ova spongia
